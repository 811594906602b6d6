// Tells tests, and the files that decide how tests run, from the rest of a project.
// The rules are the union of the defaults of node:test, Jest, Vitest and Mocha.

import { LEFT_OUT_LIST } from "./left-out";

const SCRIPT = /(?<!\.d)\.[cm]?[jt]sx?$/;
const TEST_NAME = /(^|\/)(test|test-[^/]+|[^/]+[._-]test|[^/]+[._-]spec)\.[cm]?[jt]sx?$/;
const TEST_FOLDER = /(^|\/)(tests?|__tests__)\//;
/** Runners read these unasked. Jest puts a file in __mocks__ in place of the package of that name. */
const RUNNER_FOLDER = /(^|\/)__(snapshots|file_snapshots|mocks)__\//;
const FOREIGN_FOLDER = /(^|\/)(node_modules|\.git)\//;

const CONFIG_NAMES = [
  /^package\.json$/,
  /^\.npmrc$/,
  /^[jt]sconfig(\..+)?\.json$/,
  /^(vite|vitest|jest|babel|ava)\.(config|workspace|setup)\./,
  /^\.(mocharc|babelrc|swcrc|taprc)(\.|$)/,
  /^(mocha\.opts|setupTests\.[jt]sx?)$/,
  /\.snap(shot)?$/,
];

export function isTestFile(path: string): boolean {
  return SCRIPT.test(path) && !FOREIGN_FOLDER.test(path) && (hasTestName(path) || TEST_FOLDER.test(path));
}

/** Whether the name alone marks a test. A file that only lies in a test folder may be a fixture. */
export function hasTestName(path: string): boolean {
  return TEST_NAME.test(path);
}

export function isTestConfig(path: string): boolean {
  const name = path.slice(path.lastIndexOf("/") + 1);
  return path === LEFT_OUT_LIST || RUNNER_FOLDER.test(path) || CONFIG_NAMES.some((pattern) => pattern.test(name));
}
