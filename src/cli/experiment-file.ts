// Loads an experiment with the files that it names: its scenarios and its cases.

import { existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { namesWantedBy, type Case } from "../core/cases";
import type { Experiment } from "../core/experiment";
import type { Scenario } from "../core/scenario";
import { applyVariant } from "../core/variants";
import { checkBytes } from "../formats/cases/limits";
import { readCases } from "../formats/cases/read";
import { readExperiment } from "../formats/experiment";
import { BUNDLED_NAMES } from "../scenarios/list";
import { about, loadScenario, readAs } from "./files";
import { warn } from "./terminal";

export interface Loaded {
  /** With its cases in place. */
  experiment: Experiment;
  scenarios: Scenario[];
  /** The paths that were read, which no output may replace. */
  inputs: string[];
}

export async function loadExperiment(path: string): Promise<Loaded> {
  const folder = resolve(dirname(path));
  const exists = (name: string): boolean => BUNDLED_NAMES.includes(name) || existsSync(resolve(folder, name));
  const file = await readAs(path, (text) => readExperiment(text, BUNDLED_NAMES, exists));
  const scenarios = await Promise.all(
    file.scenarios.map(async (entry) => (typeof entry === "string" ? loadScenario(entry, folder) : entry)),
  );

  const wanted = scenarios.flatMap((each) =>
    file.variants.flatMap((variant) => namesWantedBy(applyVariant(each, variant))),
  );
  const cases =
    typeof file.cases === "string" ? await loadCases(resolve(folder, file.cases), [...new Set(wanted)]) : file.cases;
  const named = [...file.scenarios, file.cases].filter((entry) => typeof entry === "string");

  return { experiment: { ...file, cases }, scenarios, inputs: [path, ...named.map((name) => resolve(folder, name))] };
}

function loadCases(path: string, wanted: string[]): Promise<Case[]> {
  return about(path, async () => {
    checkBytes((await stat(path)).size);
    const { cases, notices } = await readCases(await readFile(path), { name: basename(path), wanted });
    for (const { message } of notices) warn(`${path}: ${message}`);

    return cases;
  });
}
