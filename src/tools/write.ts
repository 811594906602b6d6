// The tools that change the workspace. Each works out its change without making it, so an approval can show it.

import * as z from "zod";
import type { FileChange } from "../core/files";
import { ProblemError } from "../core/problem";
import type { Tool, ToolFiles } from "../core/tool";
import { decodeFile, readableText } from "../workspace/decode";
import { normalisePath, refusePackagePath, writablePath } from "../workspace/paths";
import { defineTool, type Arguments, type Definition } from "./define";
import { inStyleOf } from "./file-style";
import { refuseLineNumbers } from "./line-numbers";
import { patch } from "./patch";
import { refusePlaceholders } from "./placeholders";
import { problem } from "./problems";
import { filePath, findFile, readText } from "./read";

function writer<Shape extends z.ZodRawShape>(
  spec: Pick<Definition<Shape>, "name" | "description" | "parameters">,
  verb: string,
  changeFor: (args: Arguments<Shape>, files: ToolFiles) => FileChange | Promise<FileChange>,
): Tool {
  async function checkedChange(args: Arguments<Shape>, files: ToolFiles): Promise<FileChange> {
    refusePackagePath(normalisePath((args as { path: string }).path));
    return changeFor(args, files);
  }

  return defineTool({
    ...spec,
    sequential: true,
    preview: async (args, files) => [await checkedChange(args, files)],
    async execute(args, files) {
      const change = await checkedChange(args, files);
      const before = change.content === null ? undefined : await decodeFile(files.tree.files.get(change.path) ?? "");
      const note = before?.encoding ? ` It was ${before.encoding}, and is now UTF-8.` : "";

      return {
        content: `${verb} ${change.path}.${note}`,
        changes: [change],
        details: { kind: "file", path: change.path },
      };
    },
  });
}

export const replaceInFile = writer(
  {
    name: "replace_in_file",
    description: "Replaces text that occurs exactly once in a file that you have viewed.",
    parameters: {
      path: filePath,
      target: z.string().describe("The exact text to find"),
      replacement: z.string().describe("Its replacement"),
    },
  },
  "Patched",
  async (args, { tree, viewed }) => {
    const { path, content } = findFile(tree, args.path);
    const { text: before } = await readText(tree, path);
    if (typeof content !== "string") throw new ProblemError(problem("file_not_utf8", { path }));
    if (!viewed.has(path)) throw new ProblemError(problem("file_not_viewed", { path }));

    return { path, content: patch(path, before, args.target, args.replacement) };
  },
);

export const writeFile = writer(
  {
    name: "write_file",
    description: "Creates a file, or replaces one whole.",
    parameters: { path: filePath, content: z.string().describe("All of its text") },
  },
  "Wrote",
  async (args, { tree, viewed }) => {
    const path = writablePath(tree, args.path);
    const written = args.content;
    const before = await readableText(tree.files.get(path));
    // An empty file has nothing to lose, and is how a model insists on text that looks like a mistake.
    if (tree.files.has(path) && before === "") return { path, content: written };

    const seen = await Promise.all([...viewed].map((each) => readableText(tree.files.get(each))));
    refuseLineNumbers(path, written, viewed.has(path) ? before : "", seen);
    if (before) refusePlaceholders({ path, before, replaced: before, written });

    const content = inStyleOf(before, written);
    if (content === tree.files.get(path) && content !== written)
      throw new ProblemError(problem("style_kept", { path }));

    return { path, content };
  },
);

export const deleteFile = writer(
  { name: "delete_file", description: "Deletes a file.", parameters: { path: filePath } },
  "Deleted",
  (args, { tree }) => ({ path: findFile(tree, args.path).path, content: null }),
);
