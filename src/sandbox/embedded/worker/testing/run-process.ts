// Runs the test files that share one VM, and keeps their score.

import { ProblemError, type Problem } from "../../../../core/problem";
import type { Output } from "../../../output";
import type { Runner, TestProcess } from "../../bridge";
import { problem } from "../../problems";
import { runProgram, type Ending, type Session } from "../process";
import { Tally } from "../tally";
import { inWorkspace } from "../volume";
import { isOn, valuesOf, type RunnerCommand } from "./runner-command";
import type { TestPlan } from "./test-plan";

/** Timers that outlive the tests still fire, since one may throw. A repeating one is given up after this many turns. */
const TURNS_AFTER_TESTS = 2000;

/** What each runner adds to the environment. */
const VARIABLES: Partial<Record<Runner, Record<string, string>>> = {
  node: { NODE_TEST_CONTEXT: "child-v8" },
  vitest: { NODE_ENV: "test", MODE: "test", TEST: "true", VITEST: "true" },
  jest: { NODE_ENV: "test", JEST_WORKER_ID: "1" },
  any: { NODE_ENV: "test" },
};

/** `status` is that of a script that held no tests, and is left for the shell to act on. */
export async function runProcess(
  session: Session,
  { command, rules, conditions, mayReadAliases }: TestPlan,
  paths: string[],
  output: Output,
): Promise<{ tally: Tally; status: number }> {
  const { runner, cwd, env, stdin, patterns } = command;
  const [file = "", ...others] = paths.map(inWorkspace);
  const tally = new Tally(file, others);
  const warn = (warning: Problem): void => tally.addWarning(warning);
  const startedAt = performance.now();
  let turnsLeft = TURNS_AFTER_TESTS;
  let waitedMs = 0;

  const ending = await runProgram(session, {
    entry: ["runTestFiles", JSON.stringify({ ...rules, paths } satisfies TestProcess)],
    cwd,
    stdin,
    argv: runner === "script" ? [...paths, ...patterns.slice(1)] : paths,
    env: { ...VARIABLES[runner], ...env },
    calls: tally.reporter,
    onSkippedWait: (ms) => (waitedMs += ms),
    warn,
    resolution: { conditions, onUnreadAlias: mayReadAliases ? undefined : warn },
    print: (text) => output.add(text),
    onRefusal: (refusal, place) => tally.addLimit(refusal, place),
    isOver: () => tally.isSettled && (turnsLeft -= 1) < 0,
  });

  if (ending.kind === "late") {
    throw new ProblemError(problem("embedded_test_timeout", { ms: session.timeoutMs, place: tally.position() }));
  }

  if (turnsLeft < 0 && !endsWithTests(command)) tally.addWarning(problem("embedded_timers_left", { file }));

  const hasEnded = ending.kind === "exited" || (ending.kind === "finished" && tally.isSettled);
  if (runner === "script" && tally.isEmpty && hasEnded) return { tally, status: ending.status };

  checkFileTimeout(command, tally, waitedMs, performance.now() - startedAt);
  judgeEnding(ending, tally);
  tally.close();

  return { tally, status: 0 };
}

function judgeEnding(ending: Exclude<Ending, { kind: "late" }>, tally: Tally): void {
  if (ending.kind === "limited") tally.addLimit(ending.limit);
  else if (ending.kind === "exited") tally.addError(problem("tests_exited", { status: ending.status }));
  else if (ending.status !== 0) tally.addError(problem("tests_exit_code", { status: ending.status }));
}

/** Node 20 holds each whole file to `--test-timeout`. */
function checkFileTimeout(command: RunnerCommand, tally: Tally, waitedMs: number, workedMs: number): void {
  const ms = command.runner === "node" ? Number(valuesOf(command, "--test-timeout")[0]) : 0;
  if (!ms || waitedMs + workedMs <= ms) return;

  tally.addError(problem(waitedMs > ms ? "tests_file_timeout" : "embedded_too_slow", { ms }));
}

/** The others wait for every timer, and so would never end. */
function endsWithTests(command: RunnerCommand): boolean {
  return command.runner === "vitest" || isOn(command, "--exit") || isOn(command, "--test-force-exit");
}
