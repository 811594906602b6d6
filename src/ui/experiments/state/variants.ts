// Variants' names, letters and order, and the history of their prompts.

import type { Variant } from "../../../core/experiment";
import type { ExperimentEdit, PromptVersion, StoredExperiment } from "../../../core/stored-experiment";
import type { Lineage } from "../../../core/trial-keys";

const LETTERS = 26;
const MOST_VERSIONS = 100;

/** A variant and its lineage move together. */
export interface Entrant {
  variant: Variant;
  lineage: Lineage;
}

export function entrantsOf({ experiment, lineages }: StoredExperiment): Entrant[] {
  return experiment.variants.map((variant, index) => ({ variant, lineage: lineages?.[index] ?? { id: variant.name } }));
}

export function withEntrants(entrants: Entrant[]): ExperimentEdit {
  return {
    fields: { variants: entrants.map(({ variant }) => variant) },
    lineages: entrants.map(({ lineage }) => lineage),
  };
}

/** Adds a last column, under a name that no other has. */
export function withVariant(stored: StoredExperiment, variant: Variant, generation?: number): ExperimentEdit {
  const name = unusedName(stored.experiment.variants, variant.name);
  const added = { variant: { ...variant, name }, lineage: { id: crypto.randomUUID(), generation } };

  return withEntrants([...entrantsOf(stored), added]);
}

export function letterOf(variant: number): string {
  const letter = String.fromCharCode("A".charCodeAt(0) + (variant % LETTERS));
  return variant < LETTERS ? letter : letterOf(Math.floor(variant / LETTERS) - 1) + letter;
}

export function unusedName(variants: readonly Variant[], wanted: string): string {
  let name = wanted;
  for (let count = 2; variants.some((variant) => variant.name === name); count += 1) name = `${wanted} ${count}`;

  return name;
}

export function isMisnamed(variants: readonly Variant[], index: number): boolean {
  const name = variants[index]?.name ?? "";
  return !name.trim() || variants.findIndex((other) => other.name === name) < index;
}

/** Puts these prompts at the head of the history. One that is there already moves up. */
export function withVersions(
  versions: readonly PromptVersion[] = [],
  prompts: { variant: string; system?: string }[],
): PromptVersion[] {
  const date = new Date().toISOString();
  const added = prompts.flatMap(({ variant, system }) => (system?.trim() ? [{ variant, system, date }] : []));
  const isFirst = ({ system }: PromptVersion, place: number, all: PromptVersion[]): boolean =>
    all.findIndex((other) => other.system === system) === place;

  return [...added, ...versions].filter(isFirst).slice(0, MOST_VERSIONS);
}
