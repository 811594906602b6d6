// What the user can do to the open experiment. Whatever takes typed work away can be undone.

import { columnsOf, isReserved, varsOf, type Case } from "../../../core/cases";
import type { Experiment, Variant } from "../../../core/experiment";
import type { Scenario } from "../../../core/scenario";
import { withFields } from "../../../core/stored-experiment";
import type { Bench } from "./bench";
import { editExperiment } from "./documents";
import { offerUndo } from "./undo";
import { entrantsOf, unusedName, withEntrants, withVariant, withVersions, type Entrant } from "./variants";

export function change({ stored }: Bench, fields: Partial<Experiment>): void {
  editExperiment(stored.id, { fields });
}

export function changeVariant({ stored }: Bench, index: number, fields: Partial<Variant>): void {
  const all = entrantsOf(stored);
  const { variant, lineage } = all[index] as Entrant;

  editExperiment(stored.id, withEntrants(all.with(index, { variant: withFields(variant, fields), lineage })));
}

/** A prompt that reads as the inherited one is that one again, and so has its results. */
export function changePrompt(bench: Bench, index: number, text: string | undefined): void {
  changeVariant(bench, index, { system: text === (bench.inherited[index] ?? "") ? undefined : text });
}

/** The prompt that it replaces goes into the history. With no `system`, the scenario's own is used again. */
export function restorePrompt(bench: Bench, index: number, system: string | undefined): void {
  const { name = "", system: replaced } = bench.experiment.variants[index] ?? {};

  editExperiment(bench.stored.id, {
    versions: withVersions(bench.stored.versions, [{ variant: name, system: replaced }]),
  });
  changePrompt(bench, index, system);
}

export function copyVariant({ stored }: Bench, index: number, name: string): void {
  const { variant, lineage } = entrantsOf(stored)[index] as Entrant;
  editExperiment(stored.id, withVariant(stored, { ...variant, name }, lineage.generation));
}

export function makeBaseline({ stored }: Bench, index: number): void {
  const all = entrantsOf(stored);
  editExperiment(stored.id, withEntrants([all[index] as Entrant, ...all.toSpliced(index, 1)]));
}

export function removeVariant({ stored }: Bench, index: number): void {
  const all = entrantsOf(stored);
  const { variant, lineage } = all[index] as Entrant;

  editExperiment(stored.id, {
    ...withEntrants(all.toSpliced(index, 1)),
    versions: withVersions(stored.versions, [{ variant: variant.name, system: variant.system }]),
  });
  offerUndo(stored.id, "removedVariant", (now) => {
    const name = unusedName(now.experiment.variants, variant.name);
    return withEntrants(entrantsOf(now).toSpliced(index, 0, { variant: { ...variant, name }, lineage }));
  });
}

/** A scenario that the Playground also has is left as it is there. */
export function changeScenario(bench: Bench, index: number, fields: Partial<Scenario>): void {
  const { id, experiment, adjustments } = bench.stored;
  const entry = experiment.scenarios[index] as string | Scenario;
  if (typeof entry !== "string")
    return change(bench, { scenarios: experiment.scenarios.with(index, withFields(entry, fields)) });

  const set = Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, value ?? null]));
  editExperiment(id, { adjustments: { ...adjustments, [entry]: { ...adjustments?.[entry], ...set } } });
}

export function removeScenario(bench: Bench, index: number): void {
  const removed = bench.experiment.scenarios[index] as string | Scenario;

  change(bench, { scenarios: bench.experiment.scenarios.toSpliced(index, 1) });
  if (typeof removed !== "string")
    offerUndo(bench.stored.id, "removedScenario", ({ experiment: { scenarios } }) => ({
      fields: { scenarios: scenarios.toSpliced(index, 0, removed) },
    }));
}

export function replaceCases(bench: Bench, cases: Case[] | undefined, casesFile?: string): void {
  const { id, experiment, casesFile: before } = bench.stored;

  editExperiment(id, { fields: { cases }, casesFile });
  if (hasFilledCase(experiment))
    offerUndo(id, "replacedCases", () => ({ fields: { cases: experiment.cases }, casesFile: before }));
  else if (cases) followFirstColumn(bench, columnsOf(cases));
}

export function hasFilledCase({ cases = [] }: Experiment): boolean {
  return cases.some((row) => Object.values(row).some((value) => value !== ""));
}

/** A blank experiment's task only names its blank column, which a table need not have. */
function followFirstColumn(bench: Bench, columns: string[]): void {
  const [blank] = bench.columns;
  const first = columns.find((column) => !isReserved(column));
  const isKept = columns.some((column) => column.toLowerCase() === blank?.toLowerCase());

  if (first && !isKept && bench.scenarios[0]?.task === `{{${blank}}}`)
    changeScenario(bench, 0, { task: `{{${first}}}` });
}

/** The columns that there are, and those that a prompt asks for and no case has. */
export function columnsToEdit({ columns, wanted, isKnown }: Bench): string[] {
  return [...columns, ...wanted.filter((name) => !isKnown?.(name) && !isReserved(name))];
}

/** Returns the new case's place. The first case of a lone scenario starts from what that scenario says. */
export function addCase(bench: Bench): number {
  const { cases } = bench.experiment;
  const blank = Object.fromEntries(columnsToEdit(bench).map((column) => [column, ""]));
  if (cases) change(bench, { cases: [...cases, blank] });
  else change(bench, { cases: [firstCase(bench, blank)] });

  return cases?.length ?? 0;
}

function firstCase(bench: Bench, blank: Case): Case {
  const { task = "", vars } = bench.scenarios[0] ?? {};
  const row = { ...blank, ...varsOf(vars ?? {}, []) };
  if (Object.keys(row).length > 0 || bench.scenarios.length > 1) return row;

  changeScenario(bench, 0, { task: "{{task}}" });
  return { task };
}

/** A column that is new is given to every case. */
export function changeCase(bench: Bench, index: number, column: string, value: string): void {
  const { cases = [] } = bench.experiment;
  const all = bench.columns.includes(column) ? cases : cases.map((row) => ({ ...row, [column]: "" }));

  change(bench, { cases: all.with(index, { ...all[index], [column]: value }) });
}

export function removeCase(bench: Bench, index: number): void {
  const { cases: before = [] } = bench.experiment;

  change(bench, { cases: before.toSpliced(index, 1) });
  offerUndo(bench.stored.id, "removedCase", ({ experiment: { cases = [] } }) => ({
    fields: { cases: cases.toSpliced(index, 0, before[index] ?? {}) },
  }));
}

export function removeColumn(bench: Bench, column: string): void {
  const { cases: before = [] } = bench.experiment;

  change(bench, { cases: before.map(({ [column]: removed, ...rest }) => rest) });
  offerUndo(bench.stored.id, "removedColumn", ({ experiment: { cases = [] } }) => ({
    fields: { cases: cases.map((row, index) => ({ ...(before[index] ?? { [column]: "" }), ...row })) },
  }));
}
