// One scenario's draft in this tab, kept in step with the database. An edit stays here until it has been stored, and
// is laid over whatever another tab has stored meanwhile.

import { problemOf, type Problem } from "../../core/problem";
import { loadBundled } from "../../scenarios/list";
import { applyEdit, type Draft, type DraftEdit } from "../../workspace/draft";
import { isListed, isOwn, list, unlist } from "./library";
import { worker } from "./worker";

/** Carries the id of each draft that another tab has saved or deleted. */
export const draftChanges = new BroadcastChannel("loopglass.scenarios");

export class KeptDraft {
  /** Why the latest write failed. */
  unsaved?: Problem;
  private unstored: DraftEdit[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly id: string,
    private readonly onChange: () => void,
    /** Absent until it is loaded, and once it is deleted. */
    public draft?: Draft,
  ) {}

  get isSaved(): boolean {
    return this.unstored.length === 0;
  }

  edit(edit: DraftEdit): void {
    if (!this.draft) return;

    this.draft = applyEdit(this.draft, edit);
    this.unstored.push(edit);
    list(this.id, this.draft.scenario);
    this.onChange();
    this.save();
  }

  save(): void {
    void this.inTurn(() => this.write());
  }

  /** `isStored` is for word from another tab, which may come before the library shows it. */
  load({ isStored = isOwn(this.id) || isListed(this.id) } = {}): Promise<void> {
    return this.inTurn(async () => {
      const stored = isStored ? await worker.ask((it) => it.loadDraft(this.id)) : undefined;
      const base = stored ?? (this.isSaved ? await bundled(this.id) : this.draft);
      this.draft = base && this.unstored.reduce(applyEdit, base);

      if (this.draft && (stored || !this.isSaved)) list(this.id, this.draft.scenario);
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
      this.draft = await bundled(this.id);
      unlist(this.id);
      draftChanges.postMessage(this.id);
      this.onChange();
    });
  }

  private async write(): Promise<void> {
    const { id, draft } = this;
    const edits = [...this.unstored];
    if (!draft || edits.length === 0) return;

    try {
      await worker.ask(async (it) => (await it.saveEdits(id, edits)) || it.saveEdits(id, edits, draft));
      this.unstored.splice(0, edits.length);
      this.unsaved = undefined;
      draftChanges.postMessage(id);
    } catch (error) {
      this.unsaved = problemOf(error);
    }

    this.onChange();
  }

  private inTurn(job: () => Promise<void>): Promise<void> {
    const done = this.queue.then(job);
    this.queue = done.catch(() => {});

    return done;
  }
}

async function bundled(id: string): Promise<Draft | undefined> {
  const scenario = await loadBundled(id);
  return scenario && { scenario };
}
