// Folds a journal into the workspace of each moment. Lanes have files of their own until their wave ends.

import { MAIN_LANE, type JournalEvent } from "../core/events";
import type { Tree } from "../core/files";
import { applyChanges, changesBetween, createTree, EMPTY_TREE } from "../workspace/tree";
import { latestAt } from "./history";

export class TreeFold {
  private readonly lanes = new Map<string, { seq: number; tree: Tree }[]>();
  private wave: string[] = [];

  at(seq: number, lane = MAIN_LANE): Tree {
    return latestAt(this.lanes.get(lane) ?? [], seq)?.tree ?? (lane ? this.at(seq) : EMPTY_TREE);
  }

  /** The files before their latest change. */
  before(seq: number, lane = MAIN_LANE): Tree {
    const change = latestAt(this.lanes.get(lane) ?? [], seq);
    return this.at(Math.max(0, (change?.seq ?? 0) - 1), lane);
  }

  get isInWave(): boolean {
    return this.wave.length > 0;
  }

  add(event: JournalEvent): void {
    const { seq } = event;

    if (event.type === "run.started") this.set(MAIN_LANE, seq, createTree(event.scenario.files ?? {}));
    if (event.type === "files.changed") this.set(MAIN_LANE, seq, applyChanges(this.at(seq), event.changes));
    if (event.type === "tool.finished" && event.changes) {
      this.set(event.lane, seq, applyChanges(this.at(seq, event.lane), event.changes));
    }

    if (event.type === "wave.started") for (const lane of (this.wave = event.lanes)) this.set(lane, seq, this.at(seq));
    if (event.type === "wave.finished") {
      const changes = event.merged.flatMap((lane) => changesBetween(this.at(seq), this.at(seq, lane)));
      if (changes.length > 0) this.set(MAIN_LANE, seq, applyChanges(this.at(seq), changes));
      this.wave = [];
    }
  }

  private set(lane: string, seq: number, tree: Tree): void {
    const versions = this.lanes.get(lane) ?? [];
    this.lanes.set(lane, versions);
    versions.push({ seq, tree });
  }
}
