// Keeps the score of one test file, outside the realm that the tests run in.
// A test passes only if it was seen to finish, and a failure is final whenever it comes.

import type { Problem } from "../../../core/problem";
import type { TestCase, TestFailure, TestReport } from "../../../core/sandbox";
import { ROOT } from "../bridge";
import type { Difference, Reporter } from "../guest/testing/reporter";
import { isInPackage } from "../package-paths";
import { problem } from "../problems";
import { limitIn } from "./limits";
import { clip } from "../../output";

const FRAME = new RegExp(`^(?:\\s+at (?:.*? \\()?)?${ROOT}/(.+?):(\\d+)(?::\\d+)?\\)?$`, "gm");
const MUST_HOLD_TESTS = /\.(test|spec)\.\w+$/;
const KEPT_OF_A_VALUE = 4000;
const MOST_ERRORS = 20;

const WARNINGS: Record<Difference, (subject: string) => Problem> = {
  option: (option) => problem("embedded_option_ignored", { option }),
  concurrency: (option) => problem("embedded_ran_in_turn", { option }),
  subtest: (call) => problem("embedded_subtest_awaited", { call }),
  import: (name) => problem("embedded_import_in_doubt", { name }),
  module: (file) => problem("embedded_jest_compiled", { file }),
  obsolete: (file) => problem("embedded_snapshot_obsolete", { file }),
  types: (file) => problem("embedded_types_stripped", { file }),
};

type Place = Pick<TestFailure, "file" | "line">;

interface Score {
  name: string;
  place: Place;
  state: "declared" | "running" | "passed" | "skipped";
  failure?: TestFailure;
  /** A limit of the sandbox that it met. That is then the cause of its failure, whatever the test made of it. */
  limit?: Problem;
}

export class Tally {
  readonly errors: TestReport["errors"] = [];
  readonly warnings: Problem[] = [];
  isSettled = false;
  private readonly scores = new Map<number, Score>();
  private leftOut = 0;

  /** `others` are the files that run in the same VM. */
  constructor(
    private readonly file: string,
    private readonly others: string[] = [],
  ) {}

  readonly reporter: Reporter = {
    declared: (id, name, stack) => void this.scores.set(id, { name, place: placeIn(stack), state: "declared" }),
    started: (id) => this.update(id, (score) => (score.state = "running")),
    finished: (id, status) => this.update(id, (score) => (score.state = status)),
    leftOut: () => void (this.leftOut += 1),
    tampered: (name) => this.addError(problem("tests_tampered", { name })),
    differed: (difference, subject) => this.addWarning(WARNINGS[difference](subject)),
    settled: () => void (this.isSettled = true),

    failed: (id, message, stack, expected, actual) =>
      this.update(id, (score) => {
        const limit = limitIn(message);
        if (limit) this.addLimit(limit, stack);

        const values =
          expected === undefined || actual === undefined ? {} : { expected: brief(expected), actual: brief(actual) };
        const cause = score.limit ? { message: score.limit.message } : { message: brief(message), ...values };
        score.failure ??= { ...cause, ...score.place, ...placeIn(stack) };
      }),

    errored: (message, stack) => {
      // A refusal is recorded as it happens. Only now is it known where.
      const refusal = this.errors.find((each) => message.endsWith(each.problem.message));
      if (refusal) Object.assign(refusal, placeIn(stack));
      else this.addError(limitIn(message) ?? problem("tests_error", { reason: brief(message) }), stack);
    },
  };

  get isEmpty(): boolean {
    return this.scores.size === 0;
  }

  addWarning(added: Problem): void {
    const isKnown = this.warnings.some((each) => each.message === added.message);
    if (!isKnown && this.warnings.length < MOST_ERRORS) this.warnings.push(added);
  }

  addLimit(limit: Problem, stack?: string): void {
    this.addError(limit, stack);
    for (const score of this.scores.values()) if (score.state === "running") score.limit ??= limit;
  }

  addError(added: Problem, stack = ""): void {
    const isKnown = this.errors.some((each) => each.problem.message === added.message);
    if (!isKnown && this.errors.length < MOST_ERRORS)
      this.errors.push({ problem: added, file: this.file, ...placeIn(stack) });
  }

  /** Where the run has got to, for the message of a timeout. */
  position(): string {
    const running = [...this.scores.values()].findLast((score) => score.state === "running");
    return running ? `"${running.name}" (${this.file})` : this.file;
  }

  close(): void {
    if (this.leftOut > 0) this.addError(problem("tests_only", { count: this.leftOut }));
    if (this.errors.length > 0) return;

    if (!this.isSettled) this.addError(problem("tests_unfinished"));
    else if (this.isEmpty && MUST_HOLD_TESTS.test(this.file))
      this.addError(problem("tests_file_empty", { file: this.file }));
  }

  cases(): TestCase[] {
    return [...this.scores.values()].flatMap(({ name, place, state, failure, limit }): TestCase[] => {
      const test = { name, file: this.others.find((each) => each === place.file) ?? this.file };
      if (failure) return [{ ...test, status: "failed", failure }];
      if (state === "passed" || state === "skipped") return [{ ...test, status: state }];

      // Tests that an error kept from starting are not counted, as in other runners. The error fails the run.
      if (state === "declared" && this.errors.length > 0) return [];
      return [
        { ...test, status: "failed", failure: { message: limit?.message ?? "The test did not finish.", ...place } },
      ];
    });
  }

  private update(id: number, change: (score: Score) => unknown): void {
    const score = this.scores.get(id);
    if (score) change(score);
  }
}

/** The innermost frame that is the project's own. */
function placeIn(stack: string): Place {
  const [, file, line] = [...stack.matchAll(FRAME)].find(([frame]) => !isInPackage(frame)) ?? [];
  return file ? { file, line: Number(line) } : {};
}

function brief(text: string): string {
  return clip(text, KEPT_OF_A_VALUE);
}
