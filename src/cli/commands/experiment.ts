// `loopglass experiment`: runs variants × scenarios × repeats, or one shard of them.

import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Command } from "commander";
import type { TrialResult } from "../../core/experiment";
import { scenarioLabel, trialCount } from "../../core/trials";
import { readExperiment } from "../../formats/experiment";
import { modelLabel } from "../../models/kinds";
import { runExperiment } from "../../runner/experiment";
import { checkExperiment } from "../../runner/experiment-check";
import { EXIT, exitWith } from "../exit-status";
import { BUNDLED_NAMES, loadScenario, readAs } from "../files";
import { parseShard, type Shard } from "../flags";
import { interruption } from "../interruption";
import { reportResults, withOutputFlags, type OutputFlags } from "../results-output";
import { checkWritable } from "../saving";
import { modelFrom, nodeSandboxes, withModelFlags, type ModelFlags } from "../services";
import { remark, reportError, warn } from "../terminal";

const BAR_LENGTH = 30;

export function addExperiment(program: Command): void {
  withOutputFlags(withModelFlags(program.command("experiment")))
    .description("compare variants over scenarios and repeats")
    .argument("<file>", "a *.experiment.yaml file")
    .option("--shard <i/n>", "run only this share; join the --json outputs with `merge`", parseShard)
    .action(experiment);
}

async function experiment(path: string, flags: ModelFlags & OutputFlags & { shard?: Shard }): Promise<void> {
  const folder = resolve(dirname(path));
  const exists = (name: string): boolean => BUNDLED_NAMES.includes(name) || existsSync(resolve(folder, name));
  const plan = await readAs(path, (text) => readExperiment(text, BUNDLED_NAMES, exists));
  const scenarios = await Promise.all(
    plan.scenarios.map(async (entry) => (typeof entry === "string" ? loadScenario(entry, folder) : entry)),
  );
  const model = await modelFrom(flags);
  checkExperiment(plan, scenarios, model.kind === "scripted");
  const named = plan.scenarios.flatMap((entry) => (typeof entry === "string" ? [resolve(folder, entry)] : []));
  await checkWritable(flags.csv, [path, ...named]);

  for (const [index, { expect }] of scenarios.entries()) {
    if (!expect) warn(`${scenarioLabel(plan, index)} has no \`expect\`, so any answer passes.`);
  }

  // Whole rounds, so that every shard tries every variant.
  const { place = 1, count = 1 } = flags.shard ?? {};
  const includes = (index: number): boolean => Math.floor(index / plan.variants.length) % count === place - 1;
  const total = Array.from({ length: trialCount(plan) }).filter((_, index) => includes(index)).length;

  const trials: TrialResult[] = [];
  const broken = new AbortController();
  const signal = AbortSignal.any([interruption(), broken.signal]);

  await runExperiment({
    experiment: plan,
    scenarios,
    model,
    includes,
    done: [],
    signal,
    ...nodeSandboxes(signal),
    onResult: (result) => showProgress(trials.push(result), total),
  }).catch((error: unknown) => {
    broken.abort();
    reportError(error);
  });

  if (process.stderr.isTTY) process.stderr.write("\n");
  if (trials.length < total) {
    remark(signal.aborted ? "Stopped early." : "Stopped at the token cap.");
    exitWith(EXIT.failed);
  }

  await reportResults(
    { format: "loopglass-results", version: 1, model: modelLabel(model), experiment: plan, trials },
    flags,
  );
}

function showProgress(done: number, total: number): void {
  const bar = "█".repeat(Math.round((BAR_LENGTH * done) / total)).padEnd(BAR_LENGTH, "░");
  if (process.stderr.isTTY) process.stderr.write(`\r${bar} ${done}/${total}`);
}
