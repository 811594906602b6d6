// Collects a file's suites and tests, and runs them one at a time with their hooks.

import { checkIntegrity } from "./integrity";
import type { Reporter } from "./reporter";
import { fail, nextTurn, reportError, runStep, withinTotal } from "./steps";
import { createTask, fullName, lineage, root, run, SKIP, type Task, type TaskOptions } from "./tasks";

/** Suites with an async body. They are collected one by one, so that what they declare after an await is still theirs. */
const uncollected: Task[] = [];
let hasOnly = false;
let isAbandoned = false;

export async function runFile(
  reporter: Reporter,
  name: string,
  load: () => Promise<unknown> | undefined,
): Promise<void> {
  run.reporter = reporter;

  try {
    const loading = load();
    if (loading) await loading;
  } catch (error) {
    isAbandoned = true;
    reportError(error);
  }

  run.isLoaded = true;
  checkIntegrity();
  await runSuite(root);
  for (const check of root.checks) if (!isAbandoned) await runStep(check, root);

  // A script of bare assertions is one test, which has passed by getting this far. Node counts it the same way.
  if (root.children.length === 0 && run.hasAsserted && run.runner !== "vitest" && run.runner !== "jest")
    await declare({ kind: "test", name, body: { run: () => {} } }).finished;

  checkIntegrity();
  reporter.settled();
}

/** The task that a declaration or a hook made now belongs to. */
export function currentParent(): Task {
  return run.collecting ?? (run.isLoaded ? run.test : undefined) ?? root;
}

/** With `startsEarly`, the task may run while the file is still loading, so that the file can await it. */
export function declare(options: TaskOptions, parent = currentParent(), startsEarly = false): Task {
  if (!run.reporter) throw new Error("These tests would not run. Start them with `npm test` or `node --test FILE`.");

  if (parent.kind === "test" && parent.isOver) throw new Error("A subtest was started after its parent had ended.");
  if (options.only && run.forbidsOnly) throw new Error("`.only` is not allowed in this run.");

  const task = createTask(options, parent);
  parent.children.push(task);
  enqueue(task, parent.queue);
  hasOnly ||= Boolean(task.only);

  if (task.kind === "test") run.reporter.declared(task.id, fullName(task), new Error().stack ?? "");
  if (parent.kind === "test" || (parent === root && (startsEarly || run.isLoaded))) void drain(parent);

  return task;
}

/** Mocha runs a suite's own tests before the suites in it. */
function enqueue(task: Task, queue: Task[]): void {
  const place = run.runner === "mocha" && task.kind === "test" ? queue.findIndex(({ kind }) => kind === "suite") : -1;
  queue.splice(place < 0 ? queue.length : place, 0, task);
}

export function collect(suite: Task, isAsync: boolean): void {
  if (isAsync) return void uncollected.push(suite);

  const outer = run.collecting;
  run.collecting = suite;
  try {
    suite.body?.run(suite);
    checkCollected(suite);
  } finally {
    run.collecting = outer;
  }
}

function checkCollected({ needsTests, skip, children, name }: Task): void {
  if (needsTests && !skip && children.length === 0) reportError(new Error(`No test found in suite ${name}`));
}

async function collectAsyncSuites(): Promise<void> {
  for (let suite = uncollected.shift(); suite?.body; suite = uncollected.shift()) {
    run.collecting = suite;
    await runStep(suite.body, suite);
    checkCollected(suite);
    run.collecting = undefined;
  }
}

function drain(parent: Task): Promise<void> {
  const work = async (): Promise<void> => {
    // The caller may have more to declare.
    await Promise.resolve();

    for (let task = parent.queue.shift(); task && !isAbandoned; task = parent.queue.shift()) {
      await collectAsyncSuites();
      await (task.kind === "suite" ? runSuite(task) : runTest(task));
      task.isOver = true;
      task.finish();
    }
    parent.draining = undefined;
  };

  return (parent.draining ??= work());
}

async function runSuite(suite: Task): Promise<void> {
  await withinTotal(suite, drain(suite));

  if (!suite.entered && hasHooksDue(suite)) {
    await enter(lineage(suite));
    if (suite.broken) fail(suite, suite.broken.error);
  }
  await leave(suite);
}

/** For a suite in which no test ran. Node still runs its hooks, and so does Mocha if it holds any test. */
function hasHooksDue(suite: Task): boolean {
  const holdsTests = (task: Task): boolean => task.kind === "test" || task.children.some(holdsTests);
  if (isAbandoned || hasOnly || isSkipped(suite)) return false;

  return run.runner === "mocha" ? holdsTests(suite) : run.runner === "node" || run.runner === "script";
}

async function runTest(test: Task): Promise<void> {
  const ancestors = lineage(test).slice(0, -1);
  const isLeftOut = hasOnly && !lineage(test).some((each) => each.only);
  if (test.body && !isSkipped(test) && !isLeftOut) await enter(ancestors);

  if (!test.body || isSkipped(test) || isLeftOut) {
    if (test.body && !isSkipped(test)) run.reporter?.leftOut();
    return run.reporter?.finished(test.id, "skipped");
  }

  const outer = run.test;
  run.test = test;
  test.hasRun = true;
  run.reporter?.started(test.id);

  const broken = ancestors.find((each) => each.broken)?.broken;
  if (broken) fail(test, broken.error);
  else await runWithHooks(test, ancestors);

  await nextTurn();
  run.test = outer;
  run.reporter?.finished(test.id, test.skip ? "skipped" : "passed");
}

async function runWithHooks(test: Task, ancestors: Task[]): Promise<void> {
  for (const step of [...ancestors.flatMap((each) => each.hooks.beforeEach), test.body]) {
    if (step && !test.failed && !test.skip) await runStep(step, test);
  }

  if (test.children.some((subtest) => !subtest.isOver)) run.reporter?.differed("subtest", "t.test()");

  await drain(test);
  for (const hook of test.hooks.beforeAll.splice(0)) await runStep(hook, test);

  const failures = countFailures(test.children);
  if (failures > 0) fail(test, `${failures} ${failures === 1 ? "subtest" : "subtests"} failed.`);

  for (const check of test.checks) if (!test.skip) await runStep(check, test);
  for (const hook of ancestors.toReversed().flatMap((each) => each.hooks.afterEach)) await runStep(hook, test);
  for (const hook of test.hooks.afterAll) await runStep(hook, test);
  checkIntegrity();
}

/** Runs the `beforeAll` hooks that are still due. */
async function enter(ancestors: Task[]): Promise<void> {
  for (const task of ancestors) {
    task.entered = true;

    for (const hook of task.hooks.beforeAll.splice(0)) {
      await runStep(hook, task, (error) => (error === SKIP ? (task.skip = true) : (task.broken ??= { error })));
    }
  }
}

async function leave(suite: Task): Promise<void> {
  const onError = (error: unknown): void =>
    fail(suite, error === SKIP && run.runner === "mocha" ? new Error("`this.skip` is forbidden in `after`.") : error);

  if (suite.entered) for (const hook of suite.hooks.afterAll) await runStep(hook, suite, onError);
}

function isSkipped(test: Task): boolean {
  return lineage(test).some((each) => each.skip);
}

function countFailures(tasks: Task[]): number {
  return tasks.filter((task) => task.failed || countFailures(task.children) > 0).length;
}
