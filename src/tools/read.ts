// The tools that look at the workspace.

import * as z from "zod";
import type { FileContent, Tree } from "../core/files";
import { nearest } from "../core/nearest";
import { ProblemError } from "../core/problem";
import { decodeFile, readableText, type Decoded } from "../workspace/decode";
import { isPackagePath, isUnder, normalisePath } from "../workspace/paths";
import { pathsOf } from "../workspace/tree";
import { defineTool } from "./define";
import { linesOf, numbered } from "./line-numbers";
import { problem } from "./problems";

const MOST_MATCHES = 100;
const LONGEST_MATCH = 240;

export function findFile(tree: Tree, written: string): { path: string; content: FileContent } {
  const path = normalisePath(written);
  const content = tree.files.get(path);
  if (content !== undefined) return { path, content };
  if (isPackagePath(path)) throw new ProblemError(problem("packages_not_shown", { path }));

  const paths = pathsOf(tree);
  const guess = paths.find((each) => each.endsWith(`/${path}`)) ?? nearest(path, paths);
  throw new ProblemError(guess ? problem("file_missing_near", { path, guess }) : problem("file_missing", { path }));
}

export async function readText(tree: Tree, written: string): Promise<Decoded> {
  const { path, content } = findFile(tree, written);
  const decoded = await decodeFile(content);
  if (decoded === undefined) throw new ProblemError(problem("file_binary", { path }));

  return decoded;
}

function pathsUnder(tree: Tree, written = ""): string[] {
  const folder = normalisePath(written === "/" ? "" : written);
  if (isPackagePath(folder)) throw new ProblemError(problem("packages_not_shown", { path: folder }));

  const paths = pathsOf(tree).filter((path) => isUnder(path, folder) && !isPackagePath(path));
  if (folder && paths.length === 0) throw new ProblemError(problem("folder_missing", { path: folder }));

  return paths;
}

export const filePath = z.string().describe("Relative to the workspace's root");
const folder = z.string().optional().describe("A folder to look in. The whole workspace by default");
const lineNumber = z.int().min(1).optional();

export const listFiles = defineTool({
  name: "list_files",
  description: "Lists the files in the workspace.",
  parameters: { path: folder },
  execute: ({ path }, { tree }) => ({
    content: pathsUnder(tree, path).join("\n") || "The workspace is empty.",
  }),
});

export const viewFile = defineTool({
  name: "view_file",
  description: "Shows a file, with line numbers.",
  parameters: { path: filePath, from: lineNumber, to: lineNumber },
  async execute({ path: written, from = 1, to }, { tree }) {
    const path = normalisePath(written);
    const { text: whole, encoding } = await readText(tree, path);
    const lines = linesOf(whole);
    if (from > lines.length) throw new ProblemError(problem("line_out_of_range", { path, lines: lines.length }));

    const note = encoding ? `\n[The file is not UTF-8. It was read as ${encoding}.]` : "";
    return { content: numbered(lines.slice(from - 1, to), from) + note, details: { kind: "file", path } };
  },
});

export const searchFiles = defineTool({
  name: "search_files",
  description: "Finds the lines that contain some text, whatever its case.",
  parameters: { query: z.string().min(1).describe("Plain text, not a pattern"), path: folder },
  async execute(args, { tree }) {
    const query = args.query.toLowerCase();
    const paths = pathsUnder(tree, args.path);
    const texts = await Promise.all(paths.map((path) => readableText(tree.files.get(path))));
    const matches = paths.flatMap((path, at) =>
      linesOf(texts[at] ?? "").flatMap((line, index) =>
        line.toLowerCase().includes(query) ? [`${path}:${index + 1}: ${line.trim().slice(0, LONGEST_MATCH)}`] : [],
      ),
    );

    const more = matches.length > MOST_MATCHES ? `\n${matches.length - MOST_MATCHES} more. Narrow the search.` : "";
    return { content: matches.slice(0, MOST_MATCHES).join("\n") + more || "No line matches." };
  },
});
