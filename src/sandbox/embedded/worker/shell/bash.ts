// Runs one command line in just-bash, over the session's files and with the sandbox's programs as commands.

import { Buffer } from "buffer";
import { Bash, defineCommand, getCommandNames, type BashExecResult, type CommandContext } from "just-bash/browser";
import { ProblemError } from "../../../../core/problem";
import { problem } from "../../problems";
import type { Invocation, Place } from "../programs/invocation";
import { failure, type Context, type Outcome } from "../programs/program";
import { ProjectError } from "../project-error";
import { inWorkspace } from "../volume";
import { shellFiles } from "./files";
import { launchers } from "./launchers";
import { writers } from "./writers";

/** Gives the folder that the line ended in, too. */
export async function runBash(context: Context, line: string, { cwd, env }: Place): Promise<Outcome & { cwd: string }> {
  const { volume, timeoutMs, endsAt } = context.session;

  // The shell would turn a deadline or a crash into an exit status, and carry on.
  let stop: unknown;
  const { commands, inherited } = launchers();
  const { commands: writing, onRefusal } = writers();
  const programs = [...context.programs].map(([name, program]) =>
    defineCommand(name, (args, shell) =>
      program(context, invocationOf(args, shell, inherited())).catch((error: unknown) => {
        if (!(error instanceof ProjectError)) stop ??= error;
        throw error;
      }),
    ),
  );
  const pythons = ["python", "python3"].map((name) =>
    defineCommand(name, () => Promise.resolve(failure(`${name}: command not found`))),
  );

  const bash = new Bash({
    fs: shellFiles(volume, [...getCommandNames(), "node", "npm", "npx"], {
      onExecute: (path) => context.run?.warn(problem("embedded_mode_unknown", { file: inWorkspace(path) })),
      onRefusal,
      onGarble: (path) => (stop ??= new ProblemError(problem("embedded_would_garble", { file: inWorkspace(path) }))),
    }),
    cwd,
    env,
    customCommands: [...programs, ...commands, ...writing, ...pythons],
    // It would lock the globals that this worker needs. Programs run in QuickJS, never in this realm.
    defenseInDepth: false,
  });

  const signal = AbortSignal.timeout(Math.max(0, Math.ceil(endsAt - performance.now())) + 1);
  const { stdout, stderr, exitCode, env: ended } = await bash.exec(line, { signal }).catch(afterFileError);
  if (stop) throw stop;
  if (signal.aborted || performance.now() >= endsAt)
    throw new ProblemError(problem("embedded_timeout", { ms: timeoutMs }));

  return { stdout, stderr, exitCode, cwd: ended.PWD ?? cwd };
}

/** just-bash gives up the whole line, and what it had printed, when it cannot write to the file after a `>`. */
function afterFileError(error: unknown): BashExecResult {
  if (!(error instanceof ProjectError)) throw error;

  const stderr = `bash: ${error.message}\nThe line stopped there. Earlier changes are kept, but earlier output is not.\n`;
  return { stdout: "", stderr, exitCode: 1, env: {} };
}

function invocationOf(
  args: string[],
  { cwd, exportedEnv = {}, stdin }: CommandContext,
  inherited: Place["env"],
): Invocation {
  const env = { ...inherited, ...exportedEnv };
  // A pipe carries bytes, one to a character.
  return { args, cwd, env, stdin: Buffer.from(stdin as unknown as string, "latin1").toString() };
}
