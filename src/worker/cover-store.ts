// Keeps the covers of long runs. The page itself calls this, as a cover is wanted before the Worker has started.
// `build` names the code that made a cover. No other reads it, since its views may differ.

import type { Cover } from "../views/cover";
import { coverKey, under, withDatabase, type Transaction } from "./database";

const STORES = ["runs", "events"] as const;

export function loadCover(id: string, build: string): Promise<Cover | undefined> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES);
    const stored = await transaction.objectStore("events").get(coverKey(id));
    if (typeof stored !== "object" || stored.build !== build) return undefined;

    return (await isCurrent(transaction, id, stored.cover)) ? stored.cover : undefined;
  });
}

export function storeCover(id: string, build: string, cover: Cover): Promise<void> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES, "readwrite");
    const write = async (): Promise<unknown> =>
      (await isCurrent(transaction, id, cover)) &&
      transaction.objectStore("events").put({ build, cover }, coverKey(id));

    await Promise.all([write(), transaction.done]);
  });
}

/** Another tab may have deleted the run or gone on with it, and one of an earlier version leaves the cover behind. */
async function isCurrent(
  transaction: Transaction<typeof STORES, "readonly" | "readwrite">,
  id: string,
  { last }: Cover,
): Promise<boolean> {
  const [runs, laterBatches] = await Promise.all([
    transaction.objectStore("runs").count(id),
    transaction.objectStore("events").count(under(id, last + 1)),
  ]);

  return runs > 0 && laterBatches === 0;
}
