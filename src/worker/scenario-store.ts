// Keeps the user's own scenarios, and their drafts of the bundled ones.

import type { Scenario } from "../core/scenario";
import { withDatabase } from "./database";

/** `changed` is given only when the files are not those that were last saved. */
export function saveScenario(
  id: string,
  scenario: Omit<Scenario, "files">,
  changed?: Pick<Scenario, "files">,
): Promise<void> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(["scenarios", "files"], "readwrite");
    const files = changed && transaction.objectStore("files").put(changed.files, id);
    await Promise.all([transaction.done, transaction.objectStore("scenarios").put(scenario, id), files]);
  });
}

export function loadScenario(id: string): Promise<Scenario | undefined> {
  return withDatabase(async (database) => {
    const [scenario, files] = await Promise.all([database.get("scenarios", id), database.get("files", id)]);
    return scenario && { ...scenario, ...(files && { files }) };
  });
}

export async function deleteScenario(id: string): Promise<void> {
  await withDatabase((database) => Promise.all([database.delete("scenarios", id), database.delete("files", id)]));
}
