// Sends an edit of the files to where it belongs: the scenario, the run, or a fork of the run.

import type { FileChange } from "../../core/files";
import { fork, send } from "../state/commands";
import { editDraft, useDraft } from "../state/draft";
import { succeeds } from "../state/failure";
import { cursorOf, useRun } from "../state/run";

/** Where an edit of the files would go. The past cannot change, so an edit there is a fork. */
export function editTarget({ run, pinned } = useRun.getState()): "scenario" | "run" | "fork" {
  if (!run) return "scenario";
  return pinned === undefined && run.state !== "watching" && run.info.loop !== "imported" ? "run" : "fork";
}

/** Resolves to whether they were changed. */
export async function changeFiles(changes: FileChange[]): Promise<boolean> {
  const target = editTarget();
  if (target === "run") return succeeds(send((it, run) => it.changeFiles(run, changes)));
  if (target === "fork") return fork(cursorOf(useRun.getState()), { kind: "files", changes });

  editDraft(useDraft.getState().id, { changes });
  return true;
}
