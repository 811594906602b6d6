// The stored snapshots of the test file that is running, and which of them have been read. None is ever written.

import posix from "path-browserify";
import { ROOT, type TestRules } from "../../../bridge";
import { host } from "../../host";
import { dialect, root, run, type Task } from "../tasks";
import { jestStyle, vitestStyle, type Style } from "./styles";

const MOST_NAMED = 5;

const counts = new Map<string, number>();
const unread = new Set<string>();
const snapshots = Object.create(null) as Record<string, string | undefined>;
let fileText = "";
let rules: Pick<TestRules, "runnerVersion" | "snapshotOption"> = {};

export const store = { testPath: "", fileName: "" };

/** Called before the test file loads, so that nothing it runs can rewrite what it is compared with. */
export function openSnapshots(testPath: string, given: typeof rules): void {
  const path = `${posix.dirname(testPath)}/__snapshots__/${posix.basename(testPath)}.snap`;
  Object.assign(store, { testPath, fileName: path.replace(`${ROOT}/`, "") });
  rules = given;
  if (!/^(vitest|jest|any)$/.test(run.runner) || host.stat(path)?.isFolder !== false) return;

  fileText = host.readText(path);
  const fault = run.runner === "jest" && fileText && currentStyle().faultIn(fileText);
  if (fault) throw new Error(`Jest refuses ${store.fileName}, as ${fault}.`);

  try {
    // The file is a script, and both runners run it.
    (Reflect.construct(Function, ["exports", fileText]) as (exports: object) => void)(snapshots);
  } catch (error) {
    throw new Error(`${store.fileName} cannot be read. ${String(error)}`, { cause: error });
  }

  for (const key of Object.keys(snapshots)) unread.add(key);
  root.checks.push({ run: checkNoneObsolete });
}

/** Where the project names no runner, the snapshot file or the test's imports show which it is. */
export function currentStyle(): Style {
  const isVitest = run.runner === "any" && fileText ? fileText.startsWith("// Vitest") : dialect.isVitest;
  return (run.runner === "vitest" || (run.runner === "any" && isVitest) ? vitestStyle : jestStyle)(rules.runnerVersion);
}

/** Every comparison takes a number, even one whose snapshot is kept elsewhere. */
export function nextKey(name: string): string {
  if (rules.snapshotOption) host.unsupported(rules.snapshotOption);

  counts.set(name, (counts.get(name) ?? 0) + 1);
  return `${name} ${counts.get(name)}`;
}

export function readSnapshot(key: string): string | undefined {
  unread.delete(key);
  return snapshots[key];
}

function checkNoneObsolete(): void {
  const style = currentStyle();
  const tests = testsUnder(root);
  // A test that failed may have stopped short of its snapshots, and the run is no pass anyway.
  if (style.refusesObsolete === false || rules.snapshotOption || tests.some((test) => test.failed)) return;

  const unfinished = tests.filter((test) => test.body && (test.fails || test.skip || !test.hasRun));
  const obsolete = [...unread].filter((key) => !unfinished.some((test) => style.mayBelongTo(test, key)));
  if (obsolete.length === 0) return;
  if (!style.refusesObsolete) return run.reporter?.differed("obsolete", store.fileName);

  const named = obsolete.slice(0, MOST_NAMED).map((key) => `\`${key}\``);
  const rest = obsolete.length > MOST_NAMED ? ` and ${obsolete.length - MOST_NAMED} more` : "";
  throw new Error(`${store.fileName} holds obsolete snapshots, which no test compared: ${named.join(", ")}${rest}.`);
}

function testsUnder(task: Task): Task[] {
  return task.kind === "test" ? [task] : task.children.flatMap(testsUnder);
}
