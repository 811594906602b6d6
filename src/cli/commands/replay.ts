// `loopglass replay`: checks that today's loop still makes a saved run's requests.

import type { Command } from "commander";
import { ProblemError } from "../../core/problem";
import { OUTSIDE_AGENT } from "../../core/watching";
import { problem } from "../../formats/problems";
import { readUncheckedRunFile } from "../../formats/run-file";
import { isImport, startOf } from "../../journal/start";
import { replayRun } from "../../runner/replay";
import { problem as cliProblem } from "../cli-problems";
import { EXIT, exitWith } from "../exit-status";
import { readAs } from "../files";
import { readLongRun } from "../long-run";
import { nodeSandboxes } from "../services";
import { print, remark } from "../terminal";

export function addReplay(program: Command): void {
  program.command("replay").description("replay a run file strictly, with no model").argument("<run>").action(replay);
}

async function replay(path: string): Promise<void> {
  const { events, isEdited } = (await readLongRun(path)) ?? (await readAs(path, readUncheckedRunFile));
  if (isImport(events) && startOf(events).imported?.format === OUTSIDE_AGENT)
    throw new ProblemError(cliProblem("replay_needs_agent", { path }));

  const difference =
    (await replayRun(events, nodeSandboxes().code)) ?? (isEdited ? problem("run_file_edited") : undefined);
  if (!difference) return print(`The replay matches all ${events.length} events.`);

  remark(difference.message);
  exitWith(EXIT.failed);
}
