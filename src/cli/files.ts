// Reads the files that a command is given, with errors that name them.

import { existsSync, statSync } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { nearest } from "../core/nearest";
import { ProblemError, problemOf } from "../core/problem";
import type { Scenario } from "../core/scenario";
import { kindOf } from "../formats/detect";
import { isRunFile } from "../formats/run-file";
import { readScenario } from "../formats/scenario";
import { checkSize, textFrom } from "../formats/text";
import { BUNDLED_NAMES, loadBundled } from "../scenarios/list";
import { FOREIGN_FOLDERS } from "../workspace/limits";
import type { ListedFile } from "../workspace/project";
import { problem } from "./cli-problems";
import { warn } from "./terminal";

/** A bundled lesson is named with this in front, since a scenario may have the same name. */
export const LESSON_PREFIX = "lesson:";

const REASONS: Record<string, string> = {
  ENOENT: "There is no such file or folder.",
  EISDIR: "It is a folder, not a file.",
  ENOTDIR: "A file stands where a folder is needed.",
  ENAMETOOLONG: "The name is too long.",
  EACCES: "Permission was denied.",
  EPERM: "Permission was denied.",
  EROFS: "The disk is read-only.",
  ENOSPC: "The disk is full.",
};

export function reasonFor(error: unknown): string {
  return REASONS[(error as NodeJS.ErrnoException).code ?? ""] ?? problemOf(error).message;
}

export async function about<Value>(path: string, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    throw new ProblemError(problem("in_file", { path, reason: reasonFor(error) }));
  }
}

export function readAs<Value>(path: string, read: (text: string) => Value): Promise<Value> {
  return about(path, async () => {
    checkSize((await stat(path)).size);
    const { text, notice } = await textFrom(await readFile(path));
    if (notice) warn(`${path}: ${notice.message}`);

    try {
      return read(text);
    } catch (error) {
      refuseLesson(text);
      throw error;
    }
  });
}

export function refuseLesson(text: string): void {
  if (kindOf(text) === "lesson") throw new ProblemError(problem("file_is_lesson"));
}

export function isFile(path: string): boolean {
  return existsSync(path) && !statSync(path).isDirectory();
}

export async function loadScenario(name: string, folder = "."): Promise<Scenario> {
  const path = folder === "." ? name : resolve(folder, name);
  const scenario = await (isFile(path) ? readAs(path, readOnlyScenario) : loadBundled(name));
  if (scenario) return scenario;
  if (existsSync(path)) throw new ProblemError(problem("scenario_is_folder", { path }));
  if (name.startsWith(LESSON_PREFIX)) throw new ProblemError(problem("name_is_lesson", { name }));

  const guess = nearest(name, BUNDLED_NAMES);
  throw new ProblemError(guess ? problem("scenario_misspelt", { name, guess }) : problem("scenario_unknown", { name }));
}

export function readOnlyScenario(text: string): Scenario {
  if (isRunFile(text)) throw new ProblemError(problem("scenario_is_run"));
  return readScenario(text);
}

export interface Listing {
  files: ListedFile[];
  /** They are not followed, so nothing outside the folder is read. One that leads to a folder ends in a slash. */
  links: string[];
}

export async function listFolder(root: string): Promise<Listing> {
  const listing: Listing = { files: [], links: [] };

  async function visit(folder: string): Promise<void> {
    for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
      const path = folder + entry.name;
      const full = join(root, path);

      if (entry.isFile()) listing.files.push({ path, size: (await stat(full)).size, read: () => readFile(full) });
      else if (FOREIGN_FOLDERS.includes(entry.name)) continue;
      else if (entry.isDirectory()) await visit(`${path}/`);
      else if (entry.isSymbolicLink()) listing.links.push(existsSync(`${full}/.`) ? `${path}/` : path);
    }
  }

  await visit("");
  return listing;
}
