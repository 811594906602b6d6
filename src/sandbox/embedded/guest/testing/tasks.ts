// The tree of one file's suites and tests, and where the run stands in it.
// This folder's core (tasks, steps, runner) uses only what Node and QuickJS both have.

import type { Runner } from "../../bridge";
import type { Reporter } from "./reporter";

export type HookKind = "beforeAll" | "afterAll" | "beforeEach" | "afterEach";

/** A test's body or a hook, already adapted from its framework's way of being called. */
export interface Step {
  run(task: Task): unknown;
  /** Its own limit, which comes before its task's. */
  timeoutMs?: number;
  /** The limit where neither it nor a task above sets one. */
  defaultTimeoutMs?: number;
  /** Whether synchronous work counts against the limit, although no timer can interrupt it. */
  countsWork?: boolean;
}

export interface TaskOptions {
  kind: "suite" | "test";
  name: string;
  body?: Step;
  skip?: boolean;
  only?: boolean;
  /** Whether it passes by failing. */
  fails?: boolean;
  /** For the steps beneath that set none. */
  timeoutMs?: number;
  /** Whether it is an error for this suite to be empty. */
  needsTests?: boolean;
  /** For a suite's tests together. */
  totalMs?: number;
}

export interface Task extends TaskOptions {
  id: number;
  parent?: Task;
  children: Task[];
  /** Children that have yet to run. */
  queue: Task[];
  draining?: Promise<void>;
  hooks: Record<HookKind, Step[]>;
  /** Run after the body: plans, assertion counts, assertions that nobody awaited. The root's run after the file. */
  checks: Step[];
  /** Whether a test beneath has started, so that `afterAll` hooks are due. */
  entered?: boolean;
  /** What a `beforeAll` hook threw. It fails every test beneath. */
  broken?: { error: unknown };
  hasRun?: boolean;
  failed?: boolean;
  /** Marked as unfinished from within, so that it may fail. */
  isTodo?: boolean;
  isOver?: boolean;
  finished: Promise<void>;
  finish(): void;
}

/** Thrown to skip the running test from within. */
export const SKIP = Symbol("skip");

let lastId = 0;

export function createTask(options: TaskOptions, parent?: Task): Task {
  let finish!: () => void;
  const finished = new Promise<void>((resolve) => (finish = resolve));
  const hooks = { beforeAll: [], afterAll: [], beforeEach: [], afterEach: [] };

  return { ...options, id: (lastId += 1), parent, children: [], queue: [], hooks, checks: [], finished, finish };
}

export const root = createTask({ kind: "suite", name: "" });

export const run = {
  /** Absent unless a file is being run as a test. */
  reporter: undefined as Reporter | undefined,
  /** The suite whose body is being called. */
  collecting: undefined as Task | undefined,
  test: undefined as Task | undefined,
  isLoaded: false,
  hasAsserted: false,
  runner: "any" as Runner,
  /** For `describe` and `it`. node:test has none. */
  timeoutMs: 5000,
  /** For Vitest's hooks. */
  hookTimeoutMs: 10_000,
  forbidsOnly: false,
};

/** Where the project names no runner, a file's imports show whose rules it expects. */
export const dialect = { isVitest: false };

/** A runner does not see the tests that are declared through another's API. */
export function checkRunner(api: string, ...runners: Runner[]): void {
  if (run.runner !== "any" && !runners.includes(run.runner))
    throw new Error(`These tests are written for ${api}, which is not the runner that was started.`);
}

export function noteAssertion(): void {
  run.hasAsserted = true;
}

/** From the root down to the task itself. */
export function lineage(task: Task): Task[] {
  return task.parent ? [...lineage(task.parent), task] : [task];
}

export function fullName(task: Task): string {
  return lineage(task)
    .slice(1)
    .map(({ name }) => name)
    .join(" > ");
}
