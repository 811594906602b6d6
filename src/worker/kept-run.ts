// A run in this Worker's memory, and how much of it the database has.

import type { FileChange } from "../core/files";
import { problemOf, type Problem } from "../core/problem";
import type { JournalEvent } from "../journal/events";
import type { RunInfo } from "./exchange";
import { Hold, runLockName } from "./locks";
import { withEvent, withWarning } from "./run-info";
import { appendEvents, loadRun } from "./run-store";

export interface RunContents {
  info: RunInfo;
  events: JournalEvent[];
  /** The changes that turn its first files back into those that were imported. */
  reverts?: FileChange[];
}

export class KeptRun {
  info: RunInfo;
  readonly events: JournalEvent[];
  readonly reverts?: FileChange[];
  /** Whoever adds to a stored run holds this. */
  readonly lock: Hold;
  /** Why the latest write failed. */
  unsaved?: Problem;
  /** Set while another tab stores the events that this one hears from an outside agent too. */
  isKeptElsewhere = false;
  private saved: number;
  private saving = Promise.resolve();

  /** `onSaveChange` is called when writes begin to fail, and when they succeed again. */
  constructor(
    { info, events, reverts }: RunContents,
    isStored: boolean,
    private readonly onSaveChange: () => void,
  ) {
    this.info = info;
    this.events = events;
    this.reverts = reverts;
    this.lock = new Hold(runLockName(info.id));
    this.saved = isStored ? events.length : 0;
  }

  get isSaved(): boolean {
    return this.isKeptElsewhere || this.saved === this.events.length;
  }

  append(event: JournalEvent): void {
    this.events.push(event);
    this.info = withEvent(this.info, event);
    if (event.type === "run.stopped" || event.type === "user.left") this.info = withWarning(this.info, this.events);
  }

  /** Puts another journal in the place of this one. The next write does the same in the database. */
  replace(info: RunInfo, events: JournalEvent[]): Promise<void> {
    return (this.saving = this.saving.then(() => {
      this.info = info;
      this.saved = this.events.length = 0;
      for (const event of events) this.events.push(event);
    }));
  }

  /** A failed write is made again with the next, so the stored journal never has a gap. */
  save(): Promise<void> {
    return (this.saving = this.saving.then(() => this.write()));
  }

  /** Takes up what other tabs have stored, and resolves to whether that holds new events. */
  async catchUp(): Promise<boolean> {
    if (this.saved === 0) return false;

    const { info, events } = await loadRun(this.info.id, this.events.length);
    const news = events.filter(({ seq }) => seq >= this.events.length);

    for (const event of news) this.append(event);
    this.saved += news.length;
    this.info = { ...this.info, title: info.title, modelKind: info.modelKind, servers: info.servers };

    return news.length > 0;
  }

  private async write(): Promise<void> {
    const events = this.events.slice(this.saved);
    if (events.length === 0 || this.isKeptElsewhere) return;

    const reverts = this.saved === 0 ? this.reverts : undefined;
    const failure = await appendEvents(this.info, events, reverts).then(() => undefined, problemOf);
    const isNews = failure?.code !== this.unsaved?.code;
    if (!failure) this.saved += events.length;

    this.unsaved = failure;
    if (isNews) this.onSaveChange();
  }
}
