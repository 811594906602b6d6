// `loopglass merge`: joins the shards of an experiment.

import type { Command } from "commander";
import { trialCount } from "../../core/trials";
import { canonical } from "../../core/json";
import { ProblemError } from "../../core/problem";
import { readResultsFile, type ResultsFile } from "../../formats/results-file";
import { problem } from "../cli-problems";
import { readAs } from "../files";
import { readLoggedResults } from "../results-log";
import { reportResults, withOutputFlags, type OutputFlags } from "../results-output";
import { checkWritable } from "../saving";

interface Shard {
  path: string;
  file: ResultsFile;
}

export function addMerge(program: Command): void {
  withOutputFlags(program.command("merge"))
    .description("join the --json outputs or --out files of an experiment's shards")
    .argument("<files...>")
    .action(merge);
}

async function merge(paths: string[], flags: OutputFlags): Promise<void> {
  await checkWritable(flags.csv, paths);

  const shards = await Promise.all(paths.map(async (path) => ({ path, file: await readShard(path) })));
  const first = shards[0]?.file;
  if (!first) return;
  checkAlike(shards, first);

  const trials = [...new Map(shards.flatMap(({ file }) => file.trials).map((trial) => [trial.index, trial])).values()];
  const total = trialCount(first.experiment);
  if (trials.length !== total) throw new ProblemError(problem("shards_incomplete", { found: trials.length, total }));

  await reportResults({ ...first, trials }, flags);
}

async function readShard(path: string): Promise<ResultsFile> {
  return (await readLoggedResults(path)) ?? readAs(path, readResultsFile);
}

function checkAlike(shards: Shard[], first: ResultsFile): void {
  const subject = canonical([first.experiment, first.model]);
  const stranger = shards.find(({ file }) => canonical([file.experiment, file.model]) !== subject);
  if (stranger) throw new ProblemError(problem("shards_differ", { path: stranger.path }));

  const [known, ...others] = shards.filter(({ file }) => file.fingerprint !== undefined);
  const apart = others.find(({ file }) => file.fingerprint !== known?.file.fingerprint);
  if (known && apart) throw new ProblemError(problem("shards_set_up_apart", { path: apart.path, first: known.path }));
}
