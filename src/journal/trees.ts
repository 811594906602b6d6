// The files that each lane holds at each point of a journal. A wave's lanes have files of their own until it ends.
// A sub-agent's lane has none: it works on its caller's.

import type { Tree } from "../core/files";
import { laneWithin, MAIN_LANE } from "../core/lanes";
import { applyChanges, changesBetween, createTree, EMPTY_TREE } from "../workspace/tree";
import { LaneHistory } from "./dated";
import type { EventOf, JournalEvent } from "./events";

export class TreeFold {
  /** The latest files of the main lane, and of the lanes of each open wave. */
  readonly open = new Map<string, Tree>();
  private readonly history = new LaneHistory<Tree>();
  private readonly waves = new Map<number, string[]>();
  private readonly owners = new LaneHistory<string>();

  at(seq: number, lane = MAIN_LANE): Tree {
    return (this.history.at(seq, this.ownerAt(seq, lane)) ?? this.history.at(seq, MAIN_LANE))?.value ?? EMPTY_TREE;
  }

  /** The files before their latest change. */
  before(seq: number, lane = MAIN_LANE): Tree {
    const change = this.history.at(seq, this.ownerAt(seq, lane));
    return this.at(Math.max(0, (change?.seq ?? 0) - 1), lane);
  }

  add(event: JournalEvent): void {
    const { seq } = event;

    switch (event.type) {
      case "run.started":
        return this.set(seq, MAIN_LANE, createTree(event.scenario.files ?? {}));
      case "files.changed":
        // The user's edit reaches every lane, so it stays whichever of them are kept.
        for (const [lane, tree] of this.open) this.set(seq, lane, applyChanges(tree, event.changes));
        return;
      case "tool.finished":
        if (event.changes) this.set(seq, event.lane, applyChanges(this.at(seq, event.lane), event.changes));
        return;
      case "wave.started":
        this.waves.set(seq, event.lanes);
        for (const lane of event.lanes) {
          this.owners.set(seq, lane, lane);
          this.set(seq, lane, this.at(seq, event.lane));
        }
        return;
      case "agent.started":
        return this.owners.set(seq, laneWithin(event.lane, event.name), this.ownerAt(seq, event.lane));
      case "wave.finished":
        return this.merge(event);
      default:
    }
  }

  private merge({ seq, of, lane: parent, merged }: EventOf<"wave.finished">): void {
    const base = this.at(seq, parent);
    const changes = merged.flatMap((lane) => changesBetween(base, this.at(seq, lane)));

    for (const lane of this.waves.get(of) ?? []) this.open.delete(lane);
    if (changes.length > 0) this.set(seq, parent, applyChanges(base, changes));
  }

  private set(seq: number, lane: string, tree: Tree): void {
    const owner = this.ownerAt(seq, lane);
    this.open.set(owner, tree);
    this.history.set(seq, owner, tree);
  }

  /** The lane whose files this one works on. */
  private ownerAt(seq: number, lane: string): string {
    return this.owners.at(seq, lane)?.value ?? lane;
  }
}
