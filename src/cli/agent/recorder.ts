// Saves a run again after each exchange, so that even a kill leaves a whole file.

import { statSync } from "node:fs";
import { ProblemError } from "../../core/problem";
import { RunFileWriter } from "../../formats/run-file";
import type { JournalEvent } from "../../journal/events";
import { startOf } from "../../journal/start";
import { problem } from "../cli-problems";
import { save } from "../saving";
import { reportError } from "../terminal";

export class Recorder {
  private journal?: { events: JournalEvent[]; writer: RunFileWriter };
  private saving = Promise.resolve();
  /** A pipe can be written only once, and a failure is to be reported only once. */
  private waitsForEnd: boolean;

  /** An earlier recording is not given up for a run in which no call succeeded, as with a wrong key. */
  private sparesOld: boolean;

  constructor(private readonly path: string) {
    const old = statSync(path, { throwIfNoEntry: false });
    this.waitsForEnd = old?.isFile() === false;
    this.sparesOld = Boolean(old?.isFile() && old.size > 0);
  }

  /** Resolves once the file holds these events. */
  keep(events: JournalEvent[], isLast: boolean): Promise<void> {
    return (this.saving = this.saving.then(() => this.write(events, isLast)));
  }

  private async write(events: JournalEvent[], isLast: boolean): Promise<void> {
    this.sparesOld &&= !events.some(({ type }) => type === "model.replied");
    if (this.sparesOld)
      return isLast ? reportError(new ProblemError(problem("recording_spared", { path: this.path }))) : undefined;
    if (this.journal?.events !== events) this.journal = { events, writer: new RunFileWriter() };

    const { writer } = this.journal;
    if (!isLast && (this.waitsForEnd || writer.count === events.length)) return;

    writer.add(events.slice(writer.count));
    const title = startOf(events).scenario.title ?? "";
    this.waitsForEnd = !(await save(this.path, () => [writer.pieces({ title }).join("")]));
  }
}
