// The runs that this Worker has in memory: the open one, and any that the database has refused. Those stay listed for
// as long as the tab lives, and are saved once there is room.

import type { RunInfo } from "./exchange";
import { KeptRun, type RunContents } from "./kept-run";
import { ifUnlocked, runLockName } from "./locks";
import { deleteStoredRun, isStored, listStoredRuns, loadReverts, loadRun, renameStoredRun } from "./run-store";

export class Shelf {
  private readonly runs = new Map<string, KeptRun>();

  constructor(private readonly onSaveChange: () => void) {}

  get hasUnsaved(): boolean {
    return [...this.runs.values()].some(({ unsaved }) => unsaved);
  }

  add(contents: RunContents): string {
    void this.keep(contents, false).save();
    return contents.info.id;
  }

  async take(id: string): Promise<KeptRun> {
    return this.runs.get(id) ?? this.keep({ ...(await loadRun(id)), reverts: await loadReverts(id) }, true);
  }

  async has(id: string): Promise<boolean> {
    return this.runs.get(id)?.isSaved === false || isStored(id);
  }

  /** For looking at a run without opening it. */
  async read(id: string): Promise<RunContents> {
    const kept = this.runs.get(id);
    return kept && !kept.isSaved ? { info: kept.info, events: kept.events } : loadRun(id);
  }

  /** The newest first. */
  async list(): Promise<RunInfo[]> {
    const ahead = [...this.runs.values()].filter(({ isSaved }) => !isSaved);
    const own = ahead.map(({ info, unsaved }) => ({ ...info, isUnsaved: unsaved !== undefined }));
    const stored = await listStoredRuns().catch((error: unknown) => (own.length > 0 ? [] : Promise.reject(error)));

    const byId = new Map([...stored, ...own].map((info) => [info.id, info]));
    return [...byId.values()].sort((a, b) => b.date.localeCompare(a.date));
  }

  async rename(id: string, title: string): Promise<void> {
    const kept = this.runs.get(id);
    if (kept) kept.info = { ...kept.info, title };

    await renameStoredRun(id, title);
  }

  async delete(id: string): Promise<void> {
    const kept = this.runs.get(id);
    await kept?.save();
    this.runs.delete(id);
    this.onSaveChange();

    // A lock that was let go first would pass to a tab that is watching.
    if (kept?.lock.state === "held") await deleteStoredRun(id).finally(() => kept.lock.release());
    else await ifUnlocked(runLockName(id), () => deleteStoredRun(id));
  }

  /** Tries each unsaved run again, and lets go of those that are stored. */
  async tidy(isOpen: (id: string) => boolean): Promise<void> {
    for (const [id, run] of this.runs) {
      await run.save();
      if (!run.isSaved || isOpen(id)) continue;

      this.runs.delete(id);
      await run.lock.release();
    }
  }

  private keep(contents: RunContents, isFromDatabase: boolean): KeptRun {
    const run = new KeptRun(contents, isFromDatabase, this.onSaveChange);
    this.runs.set(contents.info.id, run);

    return run;
  }
}
