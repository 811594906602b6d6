// Runs one command line in just-bash, over the session's files.

import { Bash } from "just-bash/browser";
import posix from "path-browserify";
import { ProblemError } from "../../../../core/problem";
import type { CommandResult } from "../../../../core/sandbox";
import { ROOT } from "../../bridge";
import { problem } from "../../problems";
import { clip } from "../../../output";
import type { Session } from "../process";
import { inWorkspace } from "../volume";
import { shellCommands } from "./commands";
import { shellFiles } from "./files";

export async function runShell(session: Session, job: { command: string; cwd: string }): Promise<CommandResult> {
  const { volume, timeoutMs } = session;
  const cwd = posix.resolve(ROOT, job.cwd);
  if (!volume.isFolder(cwd)) throw new ProblemError(problem("embedded_no_folder", { path: job.cwd }));

  const bash = new Bash({
    fs: shellFiles(volume),
    cwd,
    env: { HOME: ROOT },
    customCommands: shellCommands(session),
    // It would lock the globals that this worker needs. Programs run in QuickJS, never in this realm.
    defenseInDepth: false,
  });

  const { stdout, stderr, exitCode, env } = await bash.exec(job.command, { signal: AbortSignal.timeout(timeoutMs) });
  if (performance.now() >= session.endsAt) throw new ProblemError(problem("embedded_timeout", { ms: timeoutMs }));

  const ended = inWorkspace(env.PWD ?? cwd);
  return {
    output: clip(stdout + stderr),
    exitCode,
    changes: volume.changes(),
    cwd: ended.startsWith("/") ? "" : ended,
  };
}
