// `describe`, `it` and the hooks, as Jest, Vitest and Mocha have them.

import { lacking } from "../unsupported";
import { rowsOf, titleOf } from "./each";
import { expect } from "./expect";
import { collect, currentParent, declare } from "./runner";
import { limitStep, reportError, withCallback } from "./steps";
import { root, run, SKIP, type HookKind, type Step, type Task } from "./tasks";

type Body = (this: unknown, ...args: unknown[]) => unknown;
type Declare = (name: unknown, ...rest: unknown[]) => unknown;
type Options = Partial<Record<"skip" | "only" | "todo" | "fails", boolean>> & { timeout?: number };

/** What a body's parameter receives: Jest and Mocha pass a callback, Vitest a context. */
type Dialect = "callback" | "context";

const selves = new WeakMap<Task, object>();

/** Mocha's `this`. A suite's hooks and tests share it, and nested suites inherit from it. */
function selfOf(task: Task): object {
  if (task.kind === "test") return selfOf(task.parent ?? root);

  const self = selves.get(task) ?? (Object.create(task.parent ? selfOf(task.parent) : MOCHA_METHODS) as object);
  selves.set(task, self);
  return self;
}

const MOCHA_METHODS = {
  timeout(ms: number): void {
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

function call(body: Body, task: Task, dialect: Dialect, row?: unknown[]): unknown {
  const self = selfOf(task);
  // A parameter that is destructured cannot be a callback: this is Vitest with its globals on.
  const wantsCallback = task.kind === "test" || !run.collecting ? body.length > (row?.length ?? 0) : false;
  if (wantsCallback && dialect === "callback" && !/^[^(]*\(\s*\{/.test(String(body))) {
    return withCallback(task, (done) => body.call(self, ...(row ?? []), done));
  }

  return body.apply(self, row ?? (body.length > 0 || dialect === "context" ? [contextOf(task)] : []));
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
  const { skip, todo, only, fails } = { ...given, ...preset };
  if (currentParent().kind === "test") throw new Error("Tests cannot be declared inside a test.");

  const step: Step | undefined = body && {
    timeoutMs: run.defaultTimeoutMs,
    run: (task) => (fails ? expectFailure(() => call(body, task, dialect, row)) : call(body, task, dialect, row)),
  };
  const title = typeof name === "function" ? name.name : String(name);
  const task = declare({ kind, name: title, body: step, skip: skip || todo, only, timeoutMs });
  const isAsync = body?.constructor.name === "AsyncFunction";
  if (kind === "suite" && body) collect(task, isAsync);

  const isEmpty = kind === "suite" && body && !isAsync && !task.skip && task.children.length === 0;
  if (isEmpty && dialect === "context") reportError(new Error(`No test found in suite ${title}`));

  return { timeout: (ms: number) => void (task.timeoutMs = ms) };
}

function declarer(kind: Task["kind"], dialect: Dialect, preset: Options = {}): Declare {
  const variant = (options: Options): Declare => declarer(kind, dialect, { ...preset, ...options });
  const tabled =
    (spreads: boolean) =>
    (table: unknown, ...cells: unknown[]): Declare =>
    (name, ...rest) => {
      const rows = rowsOf(table, cells);
      const areLists = rows.every(Array.isArray);

      for (const [index, row] of rows.entries()) {
        const values = areLists ? (row as unknown[]) : [row];
        declareTask(kind, dialect, preset, [titleOf(String(name), values, index), ...rest], spreads ? values : [row]);
      }
    };

  const declareOne = Object.assign((...args: unknown[]) => declareTask(kind, dialect, preset, args), {
    ...lacking("test.", "extend"),
    each: tabled(true),
    for: tabled(false),
    skipIf: (condition: unknown) => variant(condition ? { skip: true } : {}),
    runIf: (condition: unknown) => variant(condition ? {} : { skip: true }),
  });

  // Concurrent tests run in turn.
  const modifiers = {
    skip: { skip: true },
    only: { only: true },
    todo: { todo: true },
    fails: { fails: true },
    failing: { fails: true },
    concurrent: {},
    sequential: {},
  };
  for (const [name, options] of Object.entries(modifiers))
    Object.defineProperty(declareOne, name, { get: () => variant(options) });

  return Object.freeze(declareOne);
}

function hook(kind: HookKind, dialect: Dialect): (...args: unknown[]) => void {
  return (...args) => {
    const body = args.find((each) => typeof each === "function") as Body;
    const step: Step = {
      timeoutMs: args.find((each) => typeof each === "number") ?? run.defaultTimeoutMs,
      async run(task) {
        const cleanup = await call(body, task, dialect);
        const cleansUp = dialect === "context" && kind.startsWith("before") && typeof cleanup === "function";
        if (cleansUp) task.hooks.afterAll.push({ run: () => (cleanup as Body)() });
      },
    };

    // Vitest unwinds its after-hooks like a stack.
    currentParent().hooks[kind][dialect === "context" && kind.startsWith("after") ? "unshift" : "push"](step);
  };
}

export function describeIt(dialect: Dialect): Record<string, unknown> {
  const test = declarer("test", dialect);
  const suite = declarer("suite", dialect);
  const skipped = declarer("test", dialect, { skip: true });
  const beforeAll = hook("beforeAll", dialect);
  const afterAll = hook("afterAll", dialect);

  return {
    test,
    it: test,
    specify: test,
    xit: skipped,
    xtest: skipped,
    fit: declarer("test", dialect, { only: true }),
    describe: suite,
    context: suite,
    suite,
    xdescribe: declarer("suite", dialect, { skip: true }),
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
