// Saves a run again after each exchange, so that even a kill leaves a whole file.

import { statSync } from "node:fs";
import { RunFileWriter } from "../../formats/run-file";
import type { JournalEvent } from "../../journal/events";
import { startOf } from "../../journal/start";
import { save } from "../saving";

export class Recorder {
  private journal?: { events: JournalEvent[]; writer: RunFileWriter };
  private saving = Promise.resolve();
  /** A pipe can be written only once, and a failure is to be reported only once. */
  private waitsForEnd: boolean;

  constructor(private readonly path: string) {
    this.waitsForEnd = statSync(path, { throwIfNoEntry: false })?.isFile() === false;
  }

  /** Resolves once the file holds these events. */
  keep(events: JournalEvent[], isLast: boolean): Promise<void> {
    return (this.saving = this.saving.then(() => this.write(events, isLast)));
  }

  private async write(events: JournalEvent[], isLast: boolean): Promise<void> {
    if (this.journal?.events !== events) this.journal = { events, writer: new RunFileWriter() };

    const { writer } = this.journal;
    if (!isLast && (this.waitsForEnd || writer.count === events.length)) return;

    writer.add(events.slice(writer.count));
    const title = startOf(events).scenario.title ?? "";
    this.waitsForEnd = !(await save(this.path, () => [writer.pieces({ title }).join("")]));
  }
}
