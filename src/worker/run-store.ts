// Keeps runs in the database, and tells other tabs when one has changed.

import type { FileChange } from "../core/files";
import type { Json } from "../core/json";
import { ProblemError } from "../core/problem";
import type { JournalEvent } from "../journal/events";
import { upgradeEvent } from "../journal/format-1/upgrade";
import type { Origin } from "../workspace/draft";
import { coverKey, originKey, under, withDatabase } from "./database";
import type { RunInfo } from "./exchange";
import { freeUnnamedPackages, inTransaction, storePackages } from "./package-store";
import { problem } from "./problems";
import { describeRun } from "./run-info";

const OUTCOME = ["answer", "warning", "standing"] as const;

export const runChanges = new BroadcastChannel("loopglass.runs");

/**
 * In one transaction, so that a killed tab leaves a whole prefix of the journal. Events that begin with the first take
 * the place of all that are stored.
 */
export async function appendEvents(info: RunInfo, events: JournalEvent[], reverts: FileChange[] = []): Promise<void> {
  await inTransaction(async (transaction) => {
    const runs = transaction.objectStore("runs");
    const isWhole = events[0]?.seq === 0;
    const title = (!isWhole && (await runs.get(info.id))?.title) || info.title;

    await Promise.all([
      isWhole && transaction.objectStore("events").delete(under(info.id)),
      transaction.objectStore("events").delete(coverKey(info.id)),
      runs.put({ ...info, title }, info.id),
      transaction.objectStore("events").put(JSON.stringify(events), [info.id, events[0]?.seq ?? 0]),
      reverts.length > 0 && transaction.objectStore("files").put({ reverts }, originKey(info.id)),
      isWhole && storePackages(transaction, info.packagesId),
    ]);
  });

  runChanges.postMessage(info.id);
}

export function loadRun(id: string, from = 0): Promise<{ info: RunInfo; events: JournalEvent[] }> {
  return withDatabase(async (database) => {
    const info = await database.get("runs", id);
    if (!info) throw new ProblemError(problem("run_missing"));

    const batches = (await database.getAll("events", under(id, from))) as string[];
    return { info, events: batches.flatMap(eventsIn) };
  });
}

function eventsIn(batch: string): JournalEvent[] {
  return (JSON.parse(batch) as Json[]).map(upgradeEvent) as unknown as JournalEvent[];
}

export function isStored(id: string): Promise<boolean> {
  return withDatabase(async (database) => (await database.count("runs", id)) > 0);
}

export function loadReverts(id: string): Promise<FileChange[] | undefined> {
  return withDatabase(
    async (database) => ((await database.get("files", originKey(id))) as Origin | undefined)?.reverts,
  );
}

export async function listStoredRuns(): Promise<RunInfo[]> {
  const runs = await withDatabase((database) => database.getAll("runs"));
  const listed = runs.filter(({ experimentId }) => !experimentId);

  // In turn, so that only one journal is in memory.
  for (const info of listed)
    if (info.stopReason && !OUTCOME.every((field) => field in info)) Object.assign(info, await storeOutcome(info));
  return listed;
}

/** An earlier release stored a run without some of these. Each is written even if there is none. */
async function storeOutcome(stored: RunInfo): Promise<Pick<RunInfo, (typeof OUTCOME)[number]>> {
  const { events } = (await loadRun(stored.id).catch(() => undefined)) ?? {};
  const { answer, warning, standing } = events?.length ? describeRun(events) : stored;

  // With storage full, the list still opens.
  await updateInfo(stored.id, (info) => ({ answer, warning, standing, ...info })).catch(() => {});
  return { answer, warning, standing };
}

export async function renameStoredRun(id: string, title: string): Promise<void> {
  await updateInfo(id, (info) => ({ ...info, title }));
  runChanges.postMessage(id);
}

export function updateInfo(id: string, change: (info: RunInfo) => RunInfo): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction("runs", "readwrite");
    const info = await store.get(id);
    await Promise.all([info && store.put(change(info), id), done]);
  });
}

/** The caller holds the run's lock. */
export async function deleteStoredRun(id: string): Promise<void> {
  await inTransaction(async (transaction) => {
    const { packagesId } = (await transaction.objectStore("runs").get(id)) ?? {};
    await Promise.all([
      transaction.objectStore("runs").delete(id),
      transaction.objectStore("events").delete(under(id)),
      transaction.objectStore("events").delete(coverKey(id)),
      transaction.objectStore("files").delete(originKey(id)),
    ]);
    if (packagesId) await freeUnnamedPackages(transaction);
  });
  runChanges.postMessage(id);
}
