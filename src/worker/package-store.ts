// Keeps each set of packages once. It is stored with the first scenario or run that names it, and goes with the last.
// A set that comes as a file of its own is stored at once, and waits for the first.

import type { PackageFiles } from "../core/packages";
import type { StoredExperiment } from "../core/stored-experiment";
import { withDatabase, type Transaction } from "./database";

/** A transaction that stores or deletes a scenario, a run or an experiment needs all of these. */
export const STORES = ["scenarios", "runs", "events", "files", "experiments"] as const;

export type Writing = Transaction<typeof STORES, "readwrite">;

const MOST_HELD = 4;
const MOST_WAITING = 4;
/** Its value has the ids as keys, oldest first. */
const WAITING = keyOf("waiting");

/** The latest to be brought or used. These may not be stored yet, or storage may have refused them. */
const held = new Map<string, PackageFiles>();

export function holdPackages(id: string, files: PackageFiles): void {
  held.delete(id);
  held.set(id, files);
  for (const old of [...held.keys()].slice(0, -MOST_HELD)) held.delete(old);
}

export async function loadPackages(id: string): Promise<PackageFiles | undefined> {
  const files = held.get(id) ?? ((await withDatabase((database) => database.get("files", keyOf(id)))) as PackageFiles);
  if (files) holdPackages(id, files);

  return files;
}

export async function hasPackages(id: string): Promise<boolean> {
  return held.has(id) || (await withDatabase((database) => database.count("files", keyOf(id)))) > 0;
}

/** For packages that come after the scenario or the run that names them. */
export function storeIfNamed(id: string): Promise<void> {
  return inTransaction(async (transaction) => {
    if ((await namedIn(transaction)).has(id)) await storePackages(transaction, id);
  });
}

/** For packages that may come before the link that names them, which is then opened in another page load. */
export function storeUntilNamed(id: string): Promise<void> {
  return inTransaction(async (transaction) => {
    await storePackages(transaction, id);
    if ((await namedIn(transaction)).has(id)) return;

    await setWaiting(transaction, [...(await waitingIn(transaction)), id].slice(-MOST_WAITING));
    await freeUnnamedPackages(transaction);
  });
}

export async function storePackages(transaction: Writing, id: string | undefined): Promise<void> {
  if (!id) return;

  const waiting = await waitingIn(transaction);
  const others = waiting.filter((each) => each !== id);
  if (others.length < waiting.length) await setWaiting(transaction, others);

  const files = held.get(id);
  const store = transaction.objectStore("files");

  if (files && (await store.count(keyOf(id))) === 0) await store.put(files, keyOf(id));
}

export async function freeUnnamedPackages(transaction: Writing): Promise<void> {
  const store = transaction.objectStore("files");
  const keys = await store.getAllKeys(IDBKeyRange.bound(keyOf("0"), keyOf("g")));
  if (keys.length === 0) return;

  const kept = new Set([...(await namedIn(transaction)), ...(await waitingIn(transaction))]);
  await Promise.all(keys.filter(([, id]) => !kept.has(id)).map((key) => store.delete(key)));
}

/** All of the work is stored or none is, so no tab frees packages between another's two writes. */
export function inTransaction<Value>(work: (transaction: Writing) => Promise<Value>): Promise<Value> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES, "readwrite");
    const [value] = await Promise.all([work(transaction), transaction.done]);

    return value;
  });
}

async function waitingIn(transaction: Writing): Promise<string[]> {
  return Object.keys((await transaction.objectStore("files").get(WAITING)) ?? {});
}

async function setWaiting(transaction: Writing, ids: string[]): Promise<void> {
  await transaction.objectStore("files").put(Object.fromEntries(ids.map((id) => [id, ""])), WAITING);
}

async function namedIn(transaction: Writing): Promise<Set<string | undefined>> {
  const scenarios = await transaction.objectStore("scenarios").getAll();
  const runs = await transaction.objectStore("runs").getAll();
  const experiments = await transaction.objectStore("experiments").getAll();

  return new Set([
    ...scenarios.map(({ packages }) => packages?.id),
    ...runs.map(({ packagesId }) => packagesId),
    ...experiments.flatMap(namedByExperiment),
  ]);
}

/** An experiment may hold scenarios of its own, beside those that it only names. */
export function namedByExperiment({ experiment }: StoredExperiment): string[] {
  return experiment.scenarios.flatMap((entry) => (typeof entry === "string" ? [] : (entry.packages?.id ?? [])));
}

/** They stand among the files for the reason that origins do. An id is hexadecimal. */
function keyOf(id: string): ["packages", string] {
  return ["packages", id];
}
