// Runs jobs side by side, each in its own lane, and merges their work in declared order.

import type { Context, Job, JobOutcome } from "../core/context";
import type { FileChange } from "../core/files";
import { sameJson } from "../core/json";
import { isCompleted, type Stop } from "../core/stop";
import { applyChanges, changesBetween } from "../workspace/tree";
import type { Lane } from "./lane";
import type { LaneState } from "./lane-state";

export async function runWave(
  parent: Lane,
  jobs: readonly Job[],
  contextOf: (lane: Lane) => Context,
): Promise<JobOutcome[]> {
  const names = jobs.map((job) => job.lane);
  const wave = parent.recall("wave.started") ?? parent.record({ type: "wave.started", lanes: names });
  if (!sameJson(wave.lanes, names)) parent.diverge(wave, { what: "a wave's lanes", recorded: wave.lanes, now: names });

  const finished = await Promise.all(
    jobs.map(async (job, index) => {
      const lane = parent.child(job.lane, parent.state.branch(index, jobs.length));
      return { state: lane.state, stop: await job.run(contextOf(lane)) };
    }),
  );

  // Every lane takes in the same edits, even one that ended before them, so that only its own work is left to merge.
  const { journal } = parent.runtime;
  const end = journal.sequel(wave.seq, "wave.finished");
  for (const { state } of [parent, ...finished]) state.catchUp(journal.edits, end?.seq ?? Infinity);

  const outcomes = merge(parent.state, finished);
  const merged = names.filter((_, index) => isKept(outcomes[index] as JobOutcome));
  if (!end) parent.recordSequel(wave.seq, { type: "wave.finished", merged });

  return outcomes;
}

function isKept({ stop, conflicts }: JobOutcome): boolean {
  return isCompleted(stop) && conflicts.length === 0;
}

function merge(parent: LaneState, finished: { state: LaneState; stop: Stop }[]): JobOutcome[] {
  const { tree: base, lastTest: testBefore } = parent;
  const taken = new Map<string, FileChange>();

  return finished.map(({ state, stop }) => {
    parent.spent.steps += state.spent.steps;
    parent.spent.calls += state.spent.calls;

    const changes = changesBetween(base, state.tree);
    const clashes = changes.filter((change) => taken.has(change.path) && !sameJson(taken.get(change.path), change));
    const outcome = { stop, conflicts: clashes.map((change) => change.path) };
    if (!isKept(outcome)) return outcome;

    for (const change of changes) taken.set(change.path, change);
    for (const path of state.viewed) parent.viewed.add(path);
    if (state.lastTest !== testBefore) parent.lastTest = state.lastTest;
    parent.tree = applyChanges(parent.tree, changes);

    return outcome;
  });
}
