// The browser's database. Its layout is part of what every later version must open: see docs/saving.md.

import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from "idb";

import type { TrialResult } from "../core/experiment";
import { ProblemError, problemOf } from "../core/problem";
import type { Scenario } from "../core/scenario";
import type { StoredExperiment } from "../core/stored-experiment";
import type { Cover } from "../views/cover";
import type { Origin } from "../workspace/draft";
import type { RunInfo } from "./exchange";
import { problem } from "./problems";

interface Schema extends DBSchema {
  runs: { key: string; value: RunInfo };
  /** Batches of events as JSON, by the number of their first. A long run's cover stands after them. */
  events: { key: [run: string, seq: number | "cover"]; value: string | { build: string; cover: Cover } };
  /** A scenario's files are kept apart, so that typing in a prompt does not write them again. */
  scenarios: { key: string; value: Scenario };
  /** The origin of a scenario or a run stands here too, under `originKey`, and so does each set of packages. */
  files: { key: string | [id: string, "origin"] | ["packages", id: string]; value: Scenario["files"] | Origin };
  experiments: { key: string; value: StoredExperiment };
  trials: { key: [experiment: string, number: number]; value: TrialResult };
}

export type Transaction<
  Stores extends readonly StoreNames<Schema>[],
  Mode extends IDBTransactionMode,
> = IDBPTransaction<Schema, Stores, Mode>;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

function open(): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>("loopglass", 1, {
    upgrade(database) {
      for (const name of ["runs", "events", "scenarios", "files", "experiments", "trials"] as const)
        database.createObjectStore(name);
    },
    terminated: () => (opening = undefined),
  });
}

export async function withDatabase<Value>(work: (database: IDBPDatabase<Schema>) => Promise<Value>): Promise<Value> {
  try {
    return await work(await (opening ??= open()));
  } catch (error) {
    if (error instanceof ProblemError) throw error;

    const isFull = (error as Error | null)?.name === "QuotaExceededError";
    throw new ProblemError(
      isFull ? problem("storage_full") : problem("storage_unavailable", { reason: problemOf(error).message }),
    );
  }
}

/** A store of its own would need an upgrade, which a tab of an older version blocks for as long as it stays open. */
export function originKey(id: string): [string, "origin"] {
  return [id, "origin"];
}

/** It lies outside `under`, so no version takes a cover for events. */
export function coverKey(id: string): [string, "cover"] {
  return [id, "cover"];
}

/** The keys `[id, n]`, for every n from `from`. */
export function under(id: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Infinity]);
}
