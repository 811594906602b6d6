// One scenario's draft in this tab, kept in step with the database and the library.

import { loadBundled } from "../../scenarios/list";
import { applyEdit, type Draft, type DraftEdit } from "../../workspace/draft";
import { Kept } from "./kept";
import { isListed, isOwn, list, unlist } from "./library";
import { worker } from "./worker";

/** Carries the id of each draft that another tab has saved or deleted. */
export const draftChanges = new BroadcastChannel("loopglass.scenarios");

export class KeptDraft extends Kept<Draft, DraftEdit> {
  /** `isStored` is for word from another tab, which may come before the library shows it. */
  load({ isStored = isOwn(this.id) || isListed(this.id) } = {}): Promise<void> {
    return this.inTurn(async () => {
      const stored = isStored ? await worker.ask((it) => it.loadDraft(this.id)) : undefined;
      this.rebase(stored ?? (this.isSaved ? await bundled(this.id) : this.value));

      if (this.value && (stored || !this.isSaved)) list(this.id, this.value.scenario);
      else unlist(this.id);
      this.onChange();
    });
  }

  /** A bundled scenario goes back to what it was. */
  discard(): Promise<void> {
    return this.inTurn(async () => {
      // With storage unusable there is nothing to delete, and the edits here must still go.
      if (this.unsaved?.code !== "storage_unavailable") await worker.ask((it) => it.deleteDraft(this.id));

      this.unstored = [];
      this.unsaved = undefined;
      this.value = await bundled(this.id);
      unlist(this.id);
      draftChanges.postMessage(this.id);
      this.onChange();
    });
  }

  protected apply(draft: Draft, edit: DraftEdit): Draft {
    const edited = applyEdit(draft, edit);
    list(this.id, edited.scenario);

    return edited;
  }

  protected async store(edits: DraftEdit[], draft: Draft): Promise<void> {
    await worker.ask(async (it) => (await it.saveEdits(this.id, edits)) || it.saveEdits(this.id, edits, draft));
    draftChanges.postMessage(this.id);
  }
}

async function bundled(id: string): Promise<Draft | undefined> {
  const scenario = await loadBundled(id);
  return scenario && { scenario };
}
