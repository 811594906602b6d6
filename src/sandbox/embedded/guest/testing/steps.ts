// Runs one body or hook to its end, however it ends: by returning, throwing, timing out, stalling or failing elsewhere.

import { messageOf, stackOf, valuesOf } from "./failure";
import { lineage, run, SKIP, type Step, type Task } from "./tasks";

// Kept now, as tests may fake the timers.
const { setTimeout, clearTimeout, setImmediate } = globalThis;

interface Waiting {
  end(error: unknown): void;
  timer?: ReturnType<typeof setTimeout>;
}

/** The steps under way, innermost last. */
const waiting: Waiting[] = [];

export function fail(task: Task, error: unknown): void {
  if (error === SKIP || task.isTodo) return void (task.skip = true);
  if (task.kind === "suite") return reportError(error);

  task.failed = true;
  const values = valuesOf(error);
  run.reporter?.failed(task.id, messageOf(error), stackOf(error), values.expected, values.actual);
}

export function reportError(error: unknown): void {
  run.reporter?.errored(messageOf(error), stackOf(error));
}

export function runStep(step: Step, task: Task, onError = (error: unknown) => fail(task, error)): Promise<void> {
  return new Promise((resolve) => {
    const leave = (): void => {
      clearTimeout(entry.timer);
      if (waiting.includes(entry)) waiting.splice(waiting.indexOf(entry), 1);
      resolve();
    };
    const end = (error: unknown): void => {
      onError(error);
      leave();
    };

    const entry: Waiting = { end };
    waiting.push(entry);
    arm(entry, lineage(task).findLast((each) => each.timeoutMs !== undefined)?.timeoutMs ?? step.timeoutMs);

    void (async () => {
      try {
        await step.run(task);
        leave();
      } catch (error) {
        end(error);
      }
    })();
  });
}

/** Gives the step under way a new time limit, counted from now. */
export function limitStep(limitMs: number): void {
  const entry = waiting.at(-1);
  if (entry) arm(entry, limitMs);
}

function arm(entry: Waiting, limitMs = 0): void {
  clearTimeout(entry.timer);
  if (limitMs <= 0 || limitMs >= 2 ** 31) return;

  entry.timer = setTimeout(() => entry.end(new Error(`The test timed out after ${limitMs} ms.`)), limitMs);
}

/** For an uncaught exception or an unhandled rejection. It fails whatever is running, or else the file. */
export function testThrew(error: unknown): void {
  const entry = waiting.at(-1);

  if (entry) entry.end(error);
  else if (run.test) fail(run.test, error);
  else reportError(error);
}

/** For when the event loop has run dry. Returns whether a step was waiting, in which case the run goes on. */
export function failStalledStep(): boolean {
  const entry = waiting.at(-1);
  entry?.end(new Error("The test never finished: it waits for a promise or a callback that nothing will settle."));

  return entry !== undefined;
}

/** Lets the event loop turn, which is when unhandled rejections come to light. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

/** Calls a function that signals its end through a callback. An error passed late, or a second call, still fails. */
export function withCallback(task: Task, call: (done: (error?: unknown) => void) => unknown): Promise<void> {
  return new Promise((resolve, reject) => {
    let isDone = false;
    const late = (error: unknown): void => (isDone ? fail(task, error) : reject(error));

    try {
      const result = call((error) => {
        if (error || isDone) late(error || new Error("done() was called more than once."));
        isDone = true;
        resolve();
      });
      Promise.resolve(result).catch(late);
    } catch (error) {
      late(error);
    }
  });
}
