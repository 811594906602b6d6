// `describe`, `it` and the hooks, as Jest, Vitest and Mocha have them.

import { millisecondsIn } from "../../duration";
import { lacking } from "../unsupported";
import { jestTitle, rowsOf, vitestTitle } from "./each";
import { expect } from "./expect";
import { collect, currentParent, declare } from "./runner";
import { inheritedTimeout, limitStep, withCallback } from "./steps";
import { checkRunner, lineage, root, run, SKIP, type HookKind, type Step, type Task } from "./tasks";

type Body = (this: unknown, ...args: unknown[]) => unknown;
type Declare = (name: unknown, ...rest: unknown[]) => unknown;
type Options = Partial<Record<"skip" | "only" | "todo" | "fails" | "concurrent" | "shuffle", boolean>> &
  Partial<Record<"timeout" | "repeats" | "retry", number>>;

type Dialect = "jest" | "mocha" | "vitest";

const NAMES = { jest: "Jest", mocha: "Mocha", vitest: "Vitest" };

const MODIFIERS: Record<string, Options> = {
  skip: { skip: true },
  only: { only: true },
  todo: { todo: true },
  fails: { fails: true },
  failing: { fails: true },
  concurrent: { concurrent: true },
  shuffle: { shuffle: true },
  sequential: {},
};

const selves = new WeakMap<Task, object>();

/** Mocha's `this`. A suite's hooks and tests share it, and nested suites inherit from it. */
function selfOf(task: Task): object {
  if (task.kind === "test") return selfOf(task.parent ?? root);

  const self = selves.get(task) ?? (Object.create(task.parent ? selfOf(task.parent) : MOCHA_METHODS) as object);
  selves.set(task, self);
  return self;
}

const MOCHA_METHODS = {
  timeout(limit?: number | string): void {
    const ms = millisecondsIn(limit);
    if (ms === undefined) return;

    if (run.collecting) run.collecting.timeoutMs = ms;
    else limitStep(ms);
  },
  skip(): never {
    throw SKIP;
  },
  // Only Mocha's reporters use this.
  slow(): void {},
  ...lacking("this.", "retries"),
};

/** Mocha's `this.currentTest`, as a hook of this kind sees it. */
function currentTest(test: Task, kind: HookKind): object {
  const outcome = test.failed ? "failed" : test.skip ? "pending" : "passed";
  const titles = lineage(test).map(({ name }) => name);

  return {
    title: test.name,
    fullTitle: () => titles.join(" ").trim(),
    state: kind === "afterEach" ? outcome : undefined,
  };
}

function contextOf(task: Task): object {
  return {
    expect,
    task: { name: task.name },
    onTestFinished,
    skip(condition: unknown = true): void {
      if (condition) throw SKIP;
    },
  };
}

function onTestFinished(callback: () => unknown): void {
  run.test?.hooks.afterAll.unshift({ run: () => callback() });
}

/** Jest and Mocha pass a body a callback, and Vitest a context. */
function call(body: Body, task: Task, dialect: Dialect, row?: unknown[]): unknown {
  if (dialect === "vitest") return body(...(row ?? [contextOf(task)]));

  const self = selfOf(task);
  const wantsCallback = task.kind === "test" || !run.collecting ? body.length > (row?.length ?? 0) : false;
  // With no runner named, a parameter that is destructured shows that this is Vitest with its globals on.
  const wantsContext = run.runner === "any" && /^[^(]*\(\s*\{/.test(String(body));
  if (wantsCallback && !wantsContext) return withCallback(task, (done) => body.call(self, ...(row ?? []), done));

  return body.apply(self, row ?? (body.length > 0 ? [contextOf(task)] : []));
}

async function expectFailure(attempt: () => unknown): Promise<void> {
  try {
    await attempt();
  } catch {
    return;
  }
  throw new Error("The test was expected to fail, but it passed.");
}

function declareTask(kind: Task["kind"], dialect: Dialect, preset: Options, args: unknown[], row?: unknown[]): object {
  const [name, ...rest] = args;
  const body = rest.find((each) => typeof each === "function") as Body | undefined;
  const given = rest.find((each) => typeof each === "object") as Options | undefined;
  const timeoutMs = rest.find((each) => typeof each === "number") ?? given?.timeout;
  const options = { ...given, ...preset };
  const { skip, todo, only, fails } = options;

  checkDeclaration(kind, dialect, preset, args);
  if (!skip) noteUnheeded(options);

  const step: Step | undefined = body && {
    defaultTimeoutMs: run.timeoutMs,
    countsWork: dialect !== "jest",
    run: (task) => (fails ? expectFailure(() => call(body, task, dialect, row)) : call(body, task, dialect, row)),
  };
  const title = typeof name === "function" ? name.name : String(name);
  const needsTests = dialect === "vitest";
  const task = declare({ kind, name: title, body: step, skip: skip || todo, only, fails, timeoutMs, needsTests });
  if (kind === "suite" && body) collect(task, body.constructor.name === "AsyncFunction");

  return { timeout: (limit: number | string) => void (task.timeoutMs = millisecondsIn(limit)) };
}

/** Throws for a declaration that the framework refuses. */
function checkDeclaration(
  kind: Task["kind"],
  dialect: Dialect,
  preset: Options,
  [name, second, third]: unknown[],
): void {
  checkRunner(NAMES[dialect], dialect);
  if (currentParent().kind === "test") throw new Error("Tests cannot be declared inside a test.");

  if (dialect === "vitest" && typeof third === "object")
    throw new TypeError("A test's options go before its function.");
  if (dialect !== "mocha") return;

  if (typeof name !== "string") throw new TypeError("A test's title must be a string.");
  if (kind === "suite" && typeof second !== "function" && !preset.skip)
    throw new TypeError("A suite needs a function.");
}

function noteUnheeded(options: Options): void {
  if (options.concurrent) run.reporter?.differed("concurrency", "concurrent");
  for (const name of ["shuffle", "repeats", "retry"] as const)
    if (options[name]) run.reporter?.differed("option", name);
}

function declarer(kind: Task["kind"], dialect: Dialect, preset: Options = {}): Declare {
  const variant = (options: Options): Declare => declarer(kind, dialect, { ...preset, ...options });
  const tabled =
    (spreads: boolean) =>
    (table: unknown, ...cells: unknown[]): Declare =>
    (name, ...rest) => {
      const rows = rowsOf(table, cells);
      const areLists = rows.every(Array.isArray);
      const titleOf = dialect === "vitest" ? vitestTitle : jestTitle;

      for (const [index, row] of rows.entries()) {
        const values = areLists ? (row as unknown[]) : [row];
        declareTask(kind, dialect, preset, [titleOf(String(name), values, index), ...rest], spreads ? values : [row]);
      }
    };

  const declareOne = (...args: unknown[]): object => declareTask(kind, dialect, preset, args);
  for (const name of dialect === "mocha" ? ["skip", "only"] : Object.keys(MODIFIERS))
    Object.defineProperty(declareOne, name, { get: () => variant({ ...MODIFIERS[name] }) });

  if (dialect !== "mocha") {
    Object.assign(declareOne, lacking("test.", "extend"), {
      each: tabled(true),
      for: tabled(false),
      skipIf: (condition: unknown) => variant(condition ? { skip: true } : {}),
      runIf: (condition: unknown) => variant(condition ? {} : { skip: true }),
    });
  }

  return Object.freeze(declareOne);
}

function hook(kind: HookKind, dialect: Dialect): (...args: unknown[]) => void {
  return (...args) => {
    const body = args.find((each) => typeof each === "function") as Body | undefined;
    if (!body) throw new TypeError("A hook needs a function.");

    const usualMs = dialect === "vitest" ? run.hookTimeoutMs : (inheritedTimeout(currentParent()) ?? run.timeoutMs);
    const step: Step = {
      timeoutMs: args.find((each) => typeof each === "number") ?? usualMs,
      countsWork: dialect !== "jest",
      async run(task) {
        if (task.kind === "test" && /^(mocha|any)$/.test(run.runner))
          Object.assign(selfOf(task), { currentTest: currentTest(task, kind) });

        const cleanup = await call(body, task, dialect);
        const cleansUp = dialect === "vitest" && kind.startsWith("before") && typeof cleanup === "function";
        if (cleansUp) task.hooks.afterAll.push({ run: () => (cleanup as Body)() });
      },
    };

    // Vitest unwinds its after-hooks like a stack.
    currentParent().hooks[kind][dialect === "vitest" && kind.startsWith("after") ? "unshift" : "push"](step);
  };
}

export function describeIt(dialect: Dialect): Record<string, unknown> {
  const test = declarer("test", dialect);
  const suite = declarer("suite", dialect);
  const skipped = declarer("test", dialect, { skip: true });
  const skippedSuite = declarer("suite", dialect, { skip: true });
  const beforeAll = hook("beforeAll", dialect);
  const afterAll = hook("afterAll", dialect);

  return {
    test,
    it: test,
    specify: test,
    xspecify: skipped,
    xit: skipped,
    xtest: skipped,
    fit: declarer("test", dialect, { only: true }),
    describe: suite,
    context: suite,
    suite,
    xdescribe: skippedSuite,
    xcontext: skippedSuite,
    fdescribe: declarer("suite", dialect, { only: true }),
    beforeAll,
    afterAll,
    before: beforeAll,
    after: afterAll,
    onTestFinished,
    beforeEach: hook("beforeEach", dialect),
    afterEach: hook("afterEach", dialect),
  };
}
