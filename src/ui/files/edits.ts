// Sends an edit of the files to where it was made: the scenario, the run, or a fork of the run.

import type { FileEdit } from "../../core/files";
import { ProblemError } from "../../core/problem";
import { checkedEdit } from "../../workspace/edit";
import { problem } from "../../workspace/problems";
import { createTree } from "../../workspace/tree";
import { fork, send } from "../state/commands";
import { editDraft, useDraft } from "../state/draft";
import { cursorOf, useRun } from "../state/run";

/** Where the user was when they began an edit, which may be long before it is ready to be saved. */
export interface Destination {
  target: "scenario" | "run" | "fork";
  scenario: string;
  run?: string;
  cursor: number;
}

/** Where an edit of the files would go. The past cannot change, so an edit there is a fork. */
export function editTarget({ run, pinned } = useRun.getState()): Destination["target"] {
  if (!run) return "scenario";
  return pinned === undefined && run.state !== "watching" && run.info.loop !== "imported" ? "run" : "fork";
}

export function currentDestination(): Destination {
  const store = useRun.getState();
  return { target: editTarget(), scenario: useDraft.getState().id, run: store.run?.info.id, cursor: cursorOf(store) };
}

/** Resolves, once the page shows the edit, to where it now is, or to nothing if its fork could not be made. */
export async function changeFiles(to: Destination, edit: FileEdit): Promise<Destination | undefined> {
  const now = currentDestination();
  if (now.scenario !== to.scenario || now.run !== to.run) throw new ProblemError(problem("edit_too_late"));

  switch (to.target) {
    case "scenario": {
      const tree = createTree(useDraft.getState().scenario?.files ?? {});
      editDraft(to.scenario, { changes: checkedEdit(tree, edit) });
      return to;
    }
    case "run":
      await untilShown(to.run, await send((it, run) => it.changeFiles(run, edit)));
      return to;
    case "fork":
      return (await fork(to.cursor, { kind: "files", changes: edit })) ? currentDestination() : undefined;
  }
}

/** Events reach the page a frame after the Worker has answered, and what the user does next must start from them. */
function untilShown(id: string | undefined, seq: number): Promise<void> {
  return new Promise((resolve) => {
    const unsubscribe = useRun.subscribe(check);
    check();

    function check(): void {
      const { run, hasCrashed } = useRun.getState();
      if (run && run.info.id === id && run.view.last < seq && !hasCrashed) return;

      unsubscribe();
      resolve();
    }
  });
}
