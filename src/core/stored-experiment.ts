// An experiment as the page keeps it, and the edits to it. An edit names only what it changes, so that two tabs' merge.

import type { Experiment } from "./experiment";
import type { Scenario } from "./scenario";
import type { Lineage } from "./trial-keys";

export interface PromptVersion {
  /** The name that its variant had. */
  variant: string;
  system: string;
  date: string;
}

export interface StoredExperiment {
  id: string;
  date: string;
  experiment: Experiment;
  /** The names of the models that it last ran on. */
  model: string;
  /** The file that the cases came from, or that an imported experiment names and has not been given yet. */
  casesFile?: string;
  /** By a scenario's name, the fields that are set for this experiment alone. Null takes a field away. */
  adjustments?: Record<string, Adjustment>;
  /** By variant. Until they are first edited, variants go by their names. */
  lineages?: Lineage[];
  /** The prompts that have been run or replaced, the latest first. The first release kept none. */
  versions?: PromptVersion[];
  /** Its last runs were started, and were not all finished. */
  isInterrupted?: boolean;
  /** What the first release ran. Its results have no keys, so their places in this say what they belong to. */
  firstRanAs?: Experiment;
}

export type Adjustment = { [Field in keyof Scenario]?: Scenario[Field] | null };

export interface ExperimentEdit extends Partial<Omit<StoredExperiment, "id" | "experiment">> {
  /** A field that is given as undefined is removed. */
  fields?: Partial<Experiment>;
}

export function upgraded(stored: StoredExperiment): StoredExperiment {
  return stored.versions ? stored : { ...stored, versions: [], firstRanAs: stored.experiment };
}

export function applyExperimentEdit(stored: StoredExperiment, { fields, ...rest }: ExperimentEdit): StoredExperiment {
  return { ...stored, ...rest, experiment: fields ? withFields(stored.experiment, fields) : stored.experiment };
}

/** Without the fields that are given as undefined or null. */
export function withFields<Value extends object>(value: Value, fields: { [Field in keyof Value]?: unknown }): Value {
  return Object.fromEntries(Object.entries({ ...value, ...fields }).filter(([, each]) => each != null)) as Value;
}
