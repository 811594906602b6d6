// `loopglass replay`: checks that today's loop still makes a saved run's requests.

import type { Command } from "commander";
import { problem } from "../../formats/problems";
import { readUncheckedRunFile } from "../../formats/run-file";
import { replayRun } from "../../runner/replay";
import { EXIT } from "../exit-status";
import { readAs } from "../files";
import { harmless, print } from "../terminal";

export function addReplay(program: Command): void {
  program.command("replay").description("replay a run file strictly, with no model").argument("<run>").action(replay);
}

async function replay(path: string): Promise<void> {
  const { events, isEdited } = await readAs(path, readUncheckedRunFile);
  const difference = (await replayRun(events)) ?? (isEdited ? problem("run_file_edited") : undefined);
  if (!difference) return print(`The replay matches all ${events.length} events.`);

  console.error(harmless(difference.message));
  process.exitCode = EXIT.failed;
}
