// Folds a journal into the workspace of each moment. Lanes have files of their own until their wave ends.

import { MAIN_LANE, type JournalEvent } from "../core/events";
import type { Tree } from "../core/files";
import { NO_TREES, treesAfter } from "../workspace/lane-trees";
import { EMPTY_TREE } from "../workspace/tree";
import { latestAt } from "./history";

export class TreeFold {
  private readonly lanes = new Map<string, { seq: number; tree: Tree }[]>();
  private latest = NO_TREES;

  at(seq: number, lane = MAIN_LANE): Tree {
    return latestAt(this.lanes.get(lane) ?? [], seq)?.tree ?? (lane ? this.at(seq) : EMPTY_TREE);
  }

  /** The files before their latest change. */
  before(seq: number, lane = MAIN_LANE): Tree {
    const change = latestAt(this.lanes.get(lane) ?? [], seq);
    return this.at(Math.max(0, (change?.seq ?? 0) - 1), lane);
  }

  add(event: JournalEvent): void {
    const trees = treesAfter(this.latest, event);
    for (const [lane, tree] of trees) if (tree !== this.latest.get(lane)) this.set(lane, event.seq, tree);

    this.latest = trees;
  }

  private set(lane: string, seq: number, tree: Tree): void {
    const versions = this.lanes.get(lane) ?? [];
    this.lanes.set(lane, versions);
    versions.push({ seq, tree });
  }
}
