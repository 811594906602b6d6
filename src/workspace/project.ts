// Makes a workspace of a folder's or a zip's files. Limits are checked on the listing, before anything large is read.

import ignore, { type Ignore } from "ignore";
import type { FileContent } from "../core/files";
import { contentOf } from "./content";
import { decode } from "./decode";
import { LEFT_OUT_LIST, leftOutList } from "./left-out";
import { checkWorkspaceLimits, FOREIGN_FOLDERS } from "./limits";
import { normalisePath } from "./paths";
import { isTestFile } from "./test-files";

export interface ListedFile {
  path: string;
  size: number;
  /** It is a symbolic link in a zip, and reads as its target. */
  isLink?: boolean;
  read(): Uint8Array | Promise<Uint8Array>;
}

export interface Project {
  files: Record<string, FileContent>;
  /** The folders and files that were passed over. */
  leftOut: string[];
}

export async function readProject(listing: ListedFile[]): Promise<Project> {
  const listed = listing.map((file) => ({ ...file, path: normalisePath(file.path).normalize("NFC") }));
  const rules = await ignoreRules(listed);
  const leftOut = new Set<string>();
  const ignoredTests: string[] = [];

  const kept = listed.filter(({ path }) => {
    const excluded = firstExcluded(path, rules);
    if (excluded) leftOut.add(excluded);
    if (excluded && isTestFile(path) && !firstExcluded(path, new Map())) ignoredTests.push(path);
    return !excluded;
  });
  checkWorkspaceLimits(
    kept.length + Math.min(ignoredTests.length, 1),
    kept.reduce((sum, { size }) => sum + size, 0),
  );

  const entries: [string, FileContent][] = [];
  for (const file of kept) entries.push([file.path, contentOf(await file.read())]);
  if (ignoredTests.length > 0) entries.push([LEFT_OUT_LIST, leftOutList(ignoredTests.sort())]);

  return { files: Object.fromEntries(entries), leftOut: [...leftOut].sort() };
}

/** A zip or a chosen folder usually wraps the project in one folder of its own. */
export function withoutWrapper(listing: ListedFile[]): ListedFile[] {
  const files = listing.filter(({ path }) => !path.startsWith("__MACOSX/"));
  const wrapper = wrapperOf(files);

  return wrapper ? files.map((file) => ({ ...file, path: file.path.slice(`${wrapper}/`.length) })) : files;
}

export function wrapperOf(files: ListedFile[]): string | undefined {
  const name = /^[^/]+(?=\/)/.exec(files[0]?.path ?? "")?.[0];
  return name !== ".." && files.every(({ path }) => path.startsWith(`${name}/`)) ? name : undefined;
}

/** By the folder that each .gitignore is in. */
async function ignoreRules(files: ListedFile[]): Promise<Map<string, Ignore>> {
  const rules = new Map<string, Ignore>();

  for (const file of files) {
    if (!/(^|\/)\.gitignore$/.test(file.path) || firstExcluded(file.path, new Map())) continue;

    checkWorkspaceLimits(rules.size, file.size);
    rules.set(
      file.path.slice(0, -".gitignore".length),
      ignore({ allowRelativePaths: true }).add((await decode(await file.read()))?.text ?? ""),
    );
  }

  return rules;
}

/** The outermost folder of the path that is excluded, or the file itself. A deeper rule overrides a shallower one. */
function firstExcluded(path: string, rules: Map<string, Ignore>): string | undefined {
  const folders = [""];

  for (const name of path.match(/[^/]+\/?/g) ?? []) {
    const place = folders.at(-1) + name;
    const verdicts = folders.map((folder) => rules.get(folder)?.test(place.slice(folder.length)));
    const isIgnored = verdicts.findLast((verdict) => verdict?.ignored || verdict?.unignored)?.ignored;
    if (isIgnored || name === ".DS_Store" || FOREIGN_FOLDERS.includes(name.replace("/", ""))) return place;

    folders.push(place);
  }

  return undefined;
}
