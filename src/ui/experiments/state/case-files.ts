// Reads a table of cases that was dropped, chosen, pasted or given to Import.

import { create } from "zustand";
import type { Problem } from "../../../core/problem";
import { worker } from "../../state/worker";
import type { Bench } from "./bench";
import { replaceCases } from "./edits";
import { blankExperiment } from "./starts";

/** What the latest table's reader had to say, and the experiment that it was read for. */
export const useTableNotices = create<{ id?: string; notices: Problem[] }>(() => ({ notices: [] }));

export function dismissTableNotice(index: number): void {
  useTableNotices.setState(({ notices }) => ({ notices: notices.toSpliced(index, 1) }));
}

let openBench: Bench | undefined;

/** Says which experiment is on show, so that a table which is dropped anywhere on the page reaches it. */
export function receiveTables(bench: Bench | undefined): void {
  openBench = bench;
}

/** JSON Lines elsewhere on the page are a transcript. */
export function isTable({ name }: File): boolean {
  return /\.(csv|tsv|xlsx?|ods)$/i.test(name) || (openBench !== undefined && /\.(jsonl|ndjson)$/i.test(name));
}

/** Resolves to the id of the experiment that now has the cases: the one on show, or else a new one. */
export async function takeTable(table: File | string): Promise<string> {
  const { stored, wanted } = openBench ?? {};
  const { cases, notices } = await worker.askFiles((it) => it.readTable(table, wanted));
  const name = typeof table === "string" ? undefined : table.name;

  const bench = openBench?.stored.id === stored?.id ? openBench : undefined;
  if (bench) replaceCases(bench, cases, name);

  const id = bench?.stored.id ?? blankExperiment(cases, name);
  useTableNotices.setState({ id, notices });
  return id;
}
