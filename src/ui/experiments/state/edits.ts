// What the user can do to the open experiment. Whatever takes typed work away can be undone.

import { create } from "zustand";
import { isReserved, varsOf, type Case } from "../../../core/cases";
import type { Experiment, Variant } from "../../../core/experiment";
import type { Scenario } from "../../../core/scenario";
import { withFields, type ExperimentEdit } from "../../../core/stored-experiment";
import type { Bench } from "./bench";
import { editExperiment, useDocuments } from "./documents";
import { unusedName, withVersions } from "./variants";

interface Undo {
  id: string;
  what: "removedVariant" | "removedCase" | "removedColumn" | "replacedCases" | "removedScenario";
  /** Gives the edit from the experiment as it stands by then, so that what was typed since is kept. */
  edit(now: Experiment): ExperimentEdit;
}

export const useUndo = create<{ undo?: Undo }>(() => ({}));

export function undo(): void {
  const { undo: latest } = useUndo.getState();
  const now = latest && useDocuments.getState()[latest.id]?.stored;
  if (now) editExperiment(now.id, latest.edit(now.experiment));

  dismissUndo();
}

export function dismissUndo(): void {
  useUndo.setState({ undo: undefined });
}

function offerUndo({ stored: { id } }: Bench, what: Undo["what"], edit: Undo["edit"]): void {
  useUndo.setState({ undo: { id, what, edit } });
}

export function change({ stored }: Bench, fields: Partial<Experiment>): void {
  editExperiment(stored.id, { fields });
}

export function changeVariant(bench: Bench, index: number, fields: Partial<Variant>): void {
  const { variants } = bench.experiment;
  change(bench, { variants: variants.with(index, withFields(variants[index] as Variant, fields)) });
}

/** The prompt that it replaces goes into the history. With no `system`, the scenario's own is used again. */
export function restorePrompt(bench: Bench, index: number, system: string | undefined): void {
  const { name = "", system: replaced } = bench.experiment.variants[index] ?? {};

  editExperiment(bench.stored.id, {
    versions: withVersions(bench.stored.versions, [{ variant: name, system: replaced }]),
  });
  changeVariant(bench, index, { system });
}

export function copyVariant(bench: Bench, index: number, name: string): void {
  const { variants } = bench.experiment;
  change(bench, { variants: [...variants, { ...variants[index], name: unusedName(variants, name) }] });
}

export function makeBaseline(bench: Bench, index: number): void {
  const { variants } = bench.experiment;
  change(bench, { variants: [variants[index] as Variant, ...variants.toSpliced(index, 1)] });
}

export function removeVariant(bench: Bench, index: number): void {
  const removed = bench.experiment.variants[index] as Variant;

  editExperiment(bench.stored.id, {
    fields: { variants: bench.experiment.variants.toSpliced(index, 1) },
    versions: withVersions(bench.stored.versions, [{ variant: removed.name, system: removed.system }]),
  });
  offerUndo(bench, "removedVariant", ({ variants }) => ({
    fields: { variants: variants.toSpliced(index, 0, { ...removed, name: unusedName(variants, removed.name) }) },
  }));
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
    offerUndo(bench, "removedScenario", ({ scenarios }) => ({ fields: { scenarios: [...scenarios, removed] } }));
}

export function replaceCases(bench: Bench, cases: Case[] | undefined, casesFile?: string): void {
  const { id, experiment, casesFile: before } = bench.stored;

  editExperiment(id, { fields: { cases }, casesFile });
  if (experiment.cases?.length)
    offerUndo(bench, "replacedCases", () => ({ fields: { cases: experiment.cases }, casesFile: before }));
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
  offerUndo(bench, "removedCase", ({ cases = [] }) => ({
    fields: { cases: cases.toSpliced(index, 0, before[index] ?? {}) },
  }));
}

export function removeColumn(bench: Bench, column: string): void {
  const { cases } = bench.experiment;

  change(bench, { cases: cases?.map(({ [column]: removed, ...rest }) => rest) });
  offerUndo(bench, "removedColumn", () => ({ fields: { cases } }));
}
