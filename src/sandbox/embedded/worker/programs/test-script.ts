// Runs a project's tests. This is both `run_tests` and `npm test` in the shell.

import type { TestReport } from "../../../../core/sandbox";
import { problem } from "../../problems";
import { ProjectError } from "../project-error";
import { filesMatching, ownFiles } from "../testing/discover";
import { readCommand } from "../testing/runner-command";
import { runCommand, runRemaining } from "../testing/run-tests";
import type { TestRun } from "../testing/test-run";
import type { Volume } from "../volume";
import type { Invocation } from "./invocation";
import type { Context } from "./program";
import { runScript, scriptOf } from "./scripts";

type Testing = Context & { run: TestRun };

/** What `npm init` writes, which says only that nobody has written a script. */
const PLACEHOLDER = /^echo "Error: no test specified" && exit 1$/;
/** The settings in .npmrc that change how a script runs. */
const SCRIPT_SETTING = /^\s*(node-options|script-shell|ignore-scripts)\s*=/m;

/** With `files`, the whole script still runs, but its runners take no other test file. */
export async function runTestScript(
  context: Testing,
  invocation: Invocation,
  files: string[] = [],
): Promise<TestReport> {
  const { session, run } = context;

  try {
    for (const file of files) run.choose(file, filesMatching(ownFiles(session.volume), invocation.cwd, file));
    return run.report(await runSteps(context, invocation));
  } catch (error) {
    if (!(error instanceof ProjectError)) throw error;

    run.fail(problem("tests_error", { reason: error.message }));
    return run.report("");
  }
}

/** Returns what they printed. */
async function runSteps(context: Testing, invocation: Invocation): Promise<string> {
  const { session, run } = context;
  const script = scriptOf(context, invocation, "test");
  const lenient = readCommand("any", invocation);

  if (script === undefined) return (await runCommand(session, run, lenient)).stdout;

  if (isNpmConfigured(session.volume, invocation.cwd)) run.warn(problem("embedded_config_ignored", { file: ".npmrc" }));

  const { stdout, stderr, exitCode, last } = await runScript(context, "test", invocation);
  const output = stdout + stderr;
  if (exitCode === 0) return output + (await runRemaining(session, run, { ...lenient, patterns: [], unheeded: [] }));
  if (last === "test" && PLACEHOLDER.test(script)) return runRemaining(session, run, lenient);

  if (run.failures === 0) run.fail(problem("tests_script_failed", { script: last, status: exitCode }));
  return output;
}

function isNpmConfigured(volume: Volume, folder: string): boolean {
  return volume.isFile(`${folder}/.npmrc`) && SCRIPT_SETTING.test(volume.readText(`${folder}/.npmrc`));
}
