// `loopglass experiment`: runs variants × scenarios × cases × repeats, or one shard of them.

import { createHash } from "node:crypto";
import type { Command } from "commander";
import type { Experiment, TrialKeys, TrialResult } from "../../core/experiment";
import { canonical } from "../../core/json";
import { trialKeys } from "../../core/trial-keys";
import { trialCount } from "../../core/trials";
import type { Heading } from "../../formats/results-file";
import { identityOf, modelLabel, type Connections } from "../../models/kinds";
import { runExperiment, type Ending } from "../../runner/experiment";
import { checkExperiment } from "../../runner/experiment-check";
import { modelNameOf } from "../../runner/trial/seats";
import { connectionsFrom, explainRefusal, withAdvice, withModelFlags, type ModelFlags } from "../connections";
import { EXIT, exitWith } from "../exit-status";
import { loadExperiment } from "../experiment-file";
import { parseShard, type Shard } from "../flags";
import { interruption } from "../interruption";
import { packagesForAll } from "../packages";
import { openLog, type OpenLog } from "../results-log";
import { reportResults, withOutputFlags, type OutputFlags } from "../results-output";
import { checkWritable } from "../saving";
import { nodeSandboxes } from "../services";
import { remark, reportError, warn } from "../terminal";

const BAR_LENGTH = 30;
const FINGERPRINT_DIGITS = 20;

interface Flags extends ModelFlags, OutputFlags {
  shard?: Shard;
  out?: string;
}

export function addExperiment(program: Command): void {
  withOutputFlags(withModelFlags(program.command("experiment")))
    .description("compare variants over scenarios, cases and repeats")
    .argument("<file>", "a *.experiment.yaml file")
    .option("--out <file>", "save each result as it comes, and go on from those that the file holds")
    .option("--shard <i/n>", "run only this share; join the outputs with `merge`", parseShard)
    .action(runFile);
}

async function runFile(path: string, flags: Flags): Promise<void> {
  const { experiment, scenarios, inputs } = await loadExperiment(path);
  const packages = await packagesForAll(scenarios, inputs);
  const connections = await connectionsFrom(flags);
  for (const { message } of withAdvice(() => checkExperiment(experiment, scenarios, connections))) warn(message);

  const keysAt = trialKeys(experiment, scenarios, (seat) => identityOf(connections, seat));
  const keys = Array.from({ length: trialCount(experiment) }, (_, index) => keysAt(index));
  const wanted = new Map([...keys.entries()].filter(([index]) => isInShard(experiment, index, flags.shard)));
  const heading = headingOf(experiment, connections, keys);

  await checkWritable(flags.out, inputs);
  const log = flags.out ? await openLog(flags.out, heading, wanted) : undefined;
  await checkWritable(flags.csv, [...inputs, ...(flags.out ? [flags.out] : [])]);
  if (log) tellOfReuse(log, wanted.size);

  const trials: TrialResult[] = [...(log?.reused ?? [])];
  const broken = new AbortController();
  const signal = AbortSignal.any([interruption(), broken.signal]);

  const { refused } = await runExperiment({
    experiment,
    scenarios,
    packages,
    connections,
    includes: (index) => wanted.has(index),
    done: log?.reused ?? [],
    signal,
    ...nodeSandboxes(),
    onResult(result) {
      showProgress(trials.push(result), wanted.size);
      return log?.add(result);
    },
  }).catch((error: unknown): Ending => {
    broken.abort();
    reportError(error);
    return {};
  });

  if (process.stderr.isTTY) process.stderr.write("\n");
  if (refused) remark(`error: ${explainRefusal(refused, connections)}`);
  if (trials.length < wanted.size) {
    remark(signal.aborted || refused ? "Stopped early." : "Stopped at the token cap.");
    exitWith(EXIT.failed);
  }

  await reportResults({ format: "loopglass-results", version: 1, ...heading, trials }, flags);
}

/** Whole rounds, so that every shard tries every variant. */
function isInShard({ variants }: Experiment, index: number, { place, count }: Shard = { place: 1, count: 1 }): boolean {
  return Math.floor(index / variants.length) % count === place - 1;
}

function headingOf(experiment: Experiment, connections: Connections, keys: TrialKeys[]): Required<Heading> {
  const hash = createHash("sha256").update(canonical(experiment));
  for (const { run, checks } of keys) hash.update(`${run} ${checks}\n`);

  return {
    model: labelOf(experiment, connections),
    fingerprint: hash.digest("hex").slice(0, FINGERPRINT_DIGITS),
    experiment,
  };
}

/** The model of `--model` where it is every variant's connection, and otherwise the variants' own. */
function labelOf({ variants }: Experiment, connections: Connections): string {
  const usual = variants.every(({ connection }) => connection === undefined) && modelLabel(connections.usual);
  return usual || [...new Set(variants.map((variant) => modelNameOf(connections, variant)))].join(", ");
}

function tellOfReuse({ reused, unused }: OpenLog, total: number): void {
  if (reused.length + unused === 0) return;

  const others = unused > 0 ? ` Saved results that belong to another setup or shard: ${unused}.` : "";
  remark(`Reused ${reused.length} of ${total} runs.${others}`);
}

function showProgress(done: number, total: number): void {
  const bar = "█".repeat(Math.round((BAR_LENGTH * done) / total)).padEnd(BAR_LENGTH, "░");
  if (process.stderr.isTTY) process.stderr.write(`\r${bar} ${done}/${total}`);
}
