// Keeps experiments and their results. Results are only ever added, each under the next number, and their keys say
// which trial they stand for.

import type { Experiment, TrialResult } from "../core/experiment";
import { applyExperimentEdit, upgraded, type ExperimentEdit, type StoredExperiment } from "../core/stored-experiment";
import { trialKeys } from "../core/trial-keys";
import { under, withDatabase } from "./database";
import { freeUnnamedPackages, inTransaction, namedByExperiment, storePackages } from "./package-store";
import { deleteStoredRun } from "./run-store";

export interface NumberedResult extends TrialResult {
  number: number;
  /** How long its journal was. */
  eventCount?: number;
}

export async function listExperiments(): Promise<StoredExperiment[]> {
  const all = await withDatabase((database) => database.getAll("experiments"));
  return all.sort((a, b) => b.date.localeCompare(a.date));
}

export async function loadExperiment(id: string): Promise<StoredExperiment | undefined> {
  const stored = await withDatabase((database) => database.get("experiments", id));
  return stored && upgraded(stored);
}

/** As `saveEdits` does for a scenario: with nothing stored it starts from `unstored`, or else resolves to false. */
export function saveExperiment(id: string, edits: ExperimentEdit[], unstored?: StoredExperiment): Promise<boolean> {
  return inTransaction(async (transaction) => {
    const store = transaction.objectStore("experiments");
    const before = (await store.get(id)) ?? unstored;
    if (!before) return false;

    const after = edits.reduce(applyExperimentEdit, upgraded(before));
    await store.put(after, id);

    if (namedByExperiment(before).length > 0) await freeUnnamedPackages(transaction);
    for (const packages of namedByExperiment(after)) await storePackages(transaction, packages);
    return true;
  });
}

/** Those from the number `from` on, and how many there are in all. */
export async function loadResults(id: string, from = 0): Promise<{ results: NumberedResult[]; total: number }> {
  const [stored, keys, total] = await withDatabase((database) => {
    const { store } = database.transaction("trials");
    return Promise.all([store.getAll(under(id, from)), store.getAllKeys(under(id, from)), store.count(under(id))]);
  });

  const results = stored.map((result, place) => ({ ...result, number: keys[place]?.[1] ?? 0 }));
  const firstRanAs = results.some(({ keys }) => !keys) && (await loadExperiment(id))?.firstRanAs;

  return { total, results: firstRanAs ? withKeys(results, firstRanAs) : results };
}

export async function addResult(id: string, { number, ...result }: NumberedResult): Promise<void> {
  await withDatabase((database) => database.put("trials", result, [id, number]));
}

export async function dropResult(id: string, { number, runId }: NumberedResult): Promise<void> {
  await withDatabase((database) => database.delete("trials", [id, number]));
  if (runId) await deleteStoredRun(runId);
}

export async function dropExperiment(id: string): Promise<void> {
  await withDatabase(async (database) => {
    const first = `${id}-`;
    const last = `${id}-\uffff`;
    await Promise.all([
      database.delete("events", IDBKeyRange.bound([first], [last])),
      database.delete("runs", IDBKeyRange.bound(first, last)),
      database.delete("trials", under(id)),
    ]);
    await database.delete("experiments", id);
  });
  await inTransaction(freeUnnamedPackages);
}

/** The first release recorded no server or temperature, so its results keep their cells but stand for no new trial. */
function withKeys(results: NumberedResult[], ranAs: Experiment): NumberedResult[] {
  const scenarios = ranAs.scenarios.map(() => ({ task: "" }));
  const keysAt = trialKeys(ranAs, scenarios, () => null);

  return results.map((result) => ({ keys: { ...keysAt(result.index), run: "", checks: "", setup: "" }, ...result }));
}
