// The files that each lane holds at one point of a journal. A wave's lanes have files of their own until it ends.

import { MAIN_LANE, type JournalEvent } from "../core/events";
import type { Tree } from "../core/files";
import { applyChanges, changesBetween, createTree, EMPTY_TREE } from "./tree";

/** By lane: the main one, and those of the open wave. */
export type LaneTrees = ReadonlyMap<string, Tree>;

export const NO_TREES: LaneTrees = new Map();

export function treeOf(trees: LaneTrees, lane: string): Tree {
  return trees.get(lane) ?? trees.get(MAIN_LANE) ?? EMPTY_TREE;
}

export function treesAfter(trees: LaneTrees, event: JournalEvent): LaneTrees {
  const main = treeOf(trees, MAIN_LANE);

  switch (event.type) {
    case "run.started":
      return new Map([[MAIN_LANE, createTree(event.scenario.files ?? {})]]);
    case "files.changed":
      // The user's edit reaches every lane, so it stays whichever of them are kept.
      return new Map([...trees].map(([lane, tree]) => [lane, applyChanges(tree, event.changes)]));
    case "tool.finished":
      if (!event.changes) return trees;
      return new Map(trees).set(event.lane, applyChanges(treeOf(trees, event.lane), event.changes));
    case "wave.started":
      return new Map([MAIN_LANE, ...event.lanes].map((lane) => [lane, main]));
    case "wave.finished": {
      const changes = event.merged.flatMap((lane) => changesBetween(main, treeOf(trees, lane)));
      return new Map([[MAIN_LANE, applyChanges(main, changes)]]);
    }
    default:
      return trees;
  }
}
