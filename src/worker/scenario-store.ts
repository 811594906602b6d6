// Keeps the user's own scenarios, and their drafts of the bundled ones.

import type { Scenario } from "../core/scenario";
import { applyEdit, touchesFiles, type Draft, type DraftEdit, type Origin } from "../workspace/draft";
import { originKey, withDatabase, type Transaction } from "./database";
import { freeUnnamedPackages, inTransaction, storePackages, STORES, type Writing } from "./package-store";

type Reading = Transaction<typeof STORES, IDBTransactionMode>;

export function loadDraft(id: string): Promise<Draft | undefined> {
  return withDatabase((database) => read(database.transaction(STORES), id, { withFiles: true }));
}

/**
 * Applies the edits to what is stored, in one transaction, so that another tab's edits stay. With nothing stored it
 * starts from `unstored`, and without that it resolves to false. This spares most edits from sending every file.
 */
export function saveEdits(id: string, edits: DraftEdit[], unstored?: Draft): Promise<boolean> {
  return inTransaction(async (transaction) => {
    const stored = await read(transaction, id, { withFiles: edits.some(touchesFiles) });
    const before = stored ?? unstored;
    if (before) await write(transaction, id, edits.reduce(applyEdit, before), stored);

    return before !== undefined;
  });
}

export function deleteDraft(id: string): Promise<void> {
  return inTransaction(async (transaction) => {
    const files = transaction.objectStore("files");

    await Promise.all([transaction.objectStore("scenarios").delete(id), files.delete(id), files.delete(originKey(id))]);
    await freeUnnamedPackages(transaction);
  });
}

async function read(
  transaction: Reading,
  id: string,
  { withFiles }: { withFiles: boolean },
): Promise<Draft | undefined> {
  const scenario = await transaction.objectStore("scenarios").get(id);
  if (!scenario) return undefined;

  const store = transaction.objectStore("files");
  const files = withFiles ? ((await store.get(id)) as Scenario["files"]) : undefined;
  const origin = (await store.get(originKey(id))) as Origin | undefined;

  return { ...origin, scenario: { ...scenario, ...(files && { files }) } };
}

async function write(transaction: Writing, id: string, draft: Draft, stored?: Draft): Promise<void> {
  const { scenario: whole, ...origin } = draft;
  const { files, ...scenario } = whole;
  const store = transaction.objectStore("files");

  await transaction.objectStore("scenarios").put(scenario, id);
  if (files !== stored?.scenario.files) await store.put(files, id);
  if (origin.yaml !== stored?.yaml || origin.reverts !== stored?.reverts) await store.put(origin, originKey(id));

  if (scenario.packages?.id === stored?.scenario.packages?.id) return;
  await freeUnnamedPackages(transaction);
  await storePackages(transaction, scenario.packages?.id);
}
