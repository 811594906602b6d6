// The browser's database. Its layout is part of what every later version must open: see docs/runs.md.

import { openDB, type DBSchema, type IDBPDatabase } from "idb";

import type { Experiment, TrialResult } from "../core/experiment";
import { ProblemError, problemOf } from "../core/problem";
import type { Scenario } from "../core/scenario";
import type { RunInfo } from "../core/session";
import { problem } from "./problems";

export interface StoredExperiment {
  id: string;
  date: string;
  experiment: Experiment;
  /** The name of the model that its runs used. */
  model: string;
}

interface Schema extends DBSchema {
  runs: { key: string; value: RunInfo };
  /** Batches of events as JSON, by the number of their first. */
  events: { key: [run: string, seq: number]; value: string };
  /** A scenario's files are kept apart, so that typing in a prompt does not write them again. */
  scenarios: { key: string; value: Scenario };
  files: { key: string; value: Scenario["files"] };
  experiments: { key: string; value: StoredExperiment };
  trials: { key: [experiment: string, index: number]; value: TrialResult };
}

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

/** The keys `[id, n]`, for every n from `from`. */
export function under(id: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Infinity]);
}
