// Chooses the test files that a command would run, by its runner's rules.

import posix from "path-browserify";
import picomatch from "picomatch/posix.js";
import { problemOf } from "../../../../core/problem";
import { hasTestName, isTestFile } from "../../../../workspace/test-files";
import { isInPackage } from "../../package-paths";
import { ProjectError } from "../project-error";
import type { Volume } from "../volume";
import { isOn, valuesOf, type RunnerCommand } from "./runner-command";

export interface Discovery {
  paths: string[];
  /** The patterns that the runner would fail for, as they name nothing. */
  missing: string[];
}

const SCRIPT = /(?<!\.d)\.[cm]?[jt]sx?$/;
const SUPPORT_FOLDER = /(^|\/)(fixtures?|__fixtures__|__mocks__)\//;

const NODE_TEST = /(^|\/)(test\/.+|test|test-[^/]+|[^/]+[._-]test)\.[cm]?[jt]s$/;
const VITEST_TEST = /\.(test|spec)\.[cm]?[jt]sx?$/;
const JEST_TEST = /(^|\/)(__tests__\/.+|([^/]+\.)?(test|spec))\.[cm]?[jt]sx?$/;
const MOCHA_EXTENSIONS = ["js", "cjs", "mjs"];

/** No runner looks for tests in node_modules. */
export function ownFiles(volume: Volume): string[] {
  return volume.filesUnder("/").filter((path) => !isInPackage(path));
}

/** Chooses among `files`. With `isConfigured`, an unread configuration may name others, so the usual ones are taken. */
export function discoverTests(files: string[], command: RunnerCommand, isConfigured: boolean): Discovery {
  const { runner, cwd, patterns } = command;
  const usual = usualTests(files, cwd);
  const byName = (rule: RegExp): string[] =>
    isConfigured ? usual : namedUnder(files, cwd, (name) => rule.test(name) && SCRIPT.test(name));

  switch (runner) {
    case "script":
      return eachOf(patterns.slice(0, 1), (name) => scriptFile(files, posix.resolve(cwd, name)));
    case "node":
      return patterns.length > 0
        ? eachOf(patterns, (pattern) => nodeFiles(files, posix.resolve(cwd, pattern)))
        : { paths: byName(NODE_TEST), missing: [] };
    case "mocha":
      return mochaFiles(files, command, isConfigured);
    case "vitest":
      return filtered(without(byName(VITEST_TEST), cwd, valuesOf(command, "--exclude")), command);
    case "jest":
      return filtered(notIgnored(byName(JEST_TEST), command), command);
    case "any":
      return patterns.length > 0
        ? eachOf(patterns, (pattern) => filesMatching(files, cwd, pattern))
        : { paths: usual, missing: [] };
  }
}

/** What a person means by a name: a file, a glob, or a folder of tests. */
export function filesMatching(files: string[], folder: string, pattern: string): string[] {
  const path = posix.resolve(folder, pattern);
  const scripts = namedUnder(files, path, (name) => SCRIPT.test(name));
  if (scripts.length === 0) return fileOrGlob(files, path);

  const tests = usualTests(files, folder).filter((each) => each.startsWith(`${path}/`));
  return tests.length > 0 || path === folder ? tests : scripts;
}

function usualTests(files: string[], folder: string): string[] {
  return namedUnder(files, folder, (name) => isTestFile(name) && (hasTestName(name) || !SUPPORT_FOLDER.test(name)));
}

function scriptFile(files: string[], path: string): string[] {
  return [path, `${path}.js`, `${path}/index.js`].filter((each) => files.includes(each)).slice(0, 1);
}

function nodeFiles(files: string[], path: string): string[] | undefined {
  if (!files.some((each) => each.startsWith(`${path}/`))) return fileOrGlob(files, path);

  const tests = namedUnder(files, path, (name) => NODE_TEST.test(`${posix.basename(path)}/${name}`));
  return tests.length > 0 ? tests : undefined;
}

function mochaFiles(files: string[], command: RunnerCommand, isConfigured: boolean): Discovery {
  const { cwd } = command;
  const given = [...command.patterns, ...valuesOf(command, "--spec")];
  const asked = valuesOf(command, "--extension").flatMap((list) => list.split(","));
  const endings = (asked.length > 0 ? asked : MOCHA_EXTENSIONS).map((each) => each.replace(/^\.?/, "."));

  const isTaken = (name: string): boolean =>
    (isOn(command, "--recursive") || !name.includes("/")) && endings.some((ending) => name.endsWith(ending));
  const { paths, missing } = eachOf(given.length > 0 ? given : ["test"], (pattern) => {
    const path = posix.resolve(cwd, pattern);
    const named = [path, ...endings.map((ending) => path + ending)].flatMap((each) => fileOrGlob(files, each));
    const inside = namedUnder(files, path, isTaken);

    return inside.length > 0 ? inside : named;
  });

  if (paths.length > 0) return { paths: without(paths, cwd, valuesOf(command, "--ignore")), missing: [] };
  return isConfigured && given.length === 0 ? { paths: usualTests(files, cwd), missing: [] } : { paths, missing };
}

/** Vitest and Jest take any part of a path. */
function filtered(paths: string[], { runner, cwd, patterns }: RunnerCommand): Discovery {
  const matches = (path: string, pattern: string): boolean =>
    path.startsWith(posix.resolve(cwd, pattern)) ||
    path.slice(cwd.length).toLowerCase().includes(pattern.toLowerCase()) ||
    (runner === "jest" && jestPattern(pattern).test(path));

  const kept = paths.filter((path) => patterns.length === 0 || patterns.some((pattern) => matches(path, pattern)));
  return { paths: kept, missing: kept.length > 0 ? [] : patterns };
}

function notIgnored(paths: string[], command: RunnerCommand): string[] {
  const patterns = valuesOf(command, "--test-path-ignore-patterns").map((pattern) =>
    jestPattern(pattern.replace("<rootDir>", command.cwd), ""),
  );
  return paths.filter((path) => !patterns.some((pattern) => pattern.test(path)));
}

function jestPattern(pattern: string, flags = "i"): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch (error) {
    throw new ProjectError(problemOf(error).message);
  }
}

/** `find` gives nothing for a pattern that is missing, and `undefined` for a folder that merely holds no tests. */
function eachOf(patterns: string[], find: (pattern: string) => string[] | undefined): Discovery {
  const found = patterns.map(find);

  return {
    paths: [...new Set(found.flatMap((paths) => paths ?? []))],
    missing: patterns.filter((_pattern, index) => found[index]?.length === 0),
  };
}

function fileOrGlob(files: string[], path: string): string[] {
  if (files.includes(path)) return [path];

  const matches = picomatch(path);
  return files.filter((each) => SCRIPT.test(each) && matches(each));
}

function without(paths: string[], folder: string, globs: string[]): string[] {
  const matches = picomatch(globs.map((glob) => posix.resolve(folder, glob)));
  return paths.filter((path) => !matches(path));
}

/** `accepts` is given each path relative to the folder. */
function namedUnder(files: string[], folder: string, accepts: (name: string) => boolean): string[] {
  return files.filter((path) => path.startsWith(`${folder}/`) && accepts(path.slice(folder.length + 1)));
}
