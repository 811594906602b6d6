// Runs jobs side by side, each in its own lane, and decides in declared order whose work is kept.

import type { Context, Job, JobOutcome } from "../core/context";
import type { FileChange } from "../core/files";
import { sameJson } from "../core/json";
import { laneWithin } from "../core/lanes";
import { isCompleted, type Stop } from "../core/stop";
import { changesBetween } from "../workspace/tree";
import type { Lane } from "./lane";

interface Finished {
  lane: Lane;
  stop: Stop;
}

export async function runWave(
  parent: Lane,
  jobs: readonly Job[],
  contextOf: (lane: Lane) => Context,
): Promise<JobOutcome[]> {
  const names = jobs.map((job) => laneWithin(parent.name, job.lane));
  const wave = parent.recall("wave.started") ?? parent.record({ type: "wave.started", lanes: names });
  if (!sameJson(wave.lanes, names)) parent.diverge(wave, { what: "a wave's lanes", recorded: wave.lanes, now: names });

  const running: Promise<Finished>[] = [];
  for (const job of jobs) {
    const lane = parent.branch(laneWithin(parent.name, job.lane));
    lane.scope = parent.scope;
    lane.earlier = [...parent.earlier, ...running];
    running.push(job.run(contextOf(lane)).then((stop) => ({ lane, stop })));
  }
  const finished = await Promise.all(running);

  const end = parent.recallSequel(wave.seq, "wave.finished");
  const outcomes = judge(parent, finished, end ? end.seq - 1 : parent.runtime.journal.last);
  const kept = finished.filter((_, index) => isKept(outcomes[index] as JobOutcome)).map(({ lane }) => lane);

  if (!end) parent.recordSequel(wave.seq, { type: "wave.finished", merged: kept.map(({ name }) => name) });
  learnFromLanes(parent, kept);

  return outcomes;
}

function isKept({ stop, conflicts }: JobOutcome): boolean {
  return isCompleted(stop) && conflicts.length === 0;
}

/** At event `seq` every lane has the user's edits, even one that ended before them, so only its own work differs. */
function judge(parent: Lane, finished: Finished[], seq: number): JobOutcome[] {
  const { trees } = parent.runtime.journal;
  const taken = new Map<string, FileChange>();

  return finished.map(({ lane, stop }) => {
    const changes = changesBetween(trees.at(seq, parent.name), trees.at(seq, lane.name));
    const clashes = changes.filter((change) => taken.has(change.path) && !sameJson(taken.get(change.path), change));
    const outcome = { stop, conflicts: clashes.map((change) => change.path) };

    if (isKept(outcome)) for (const change of changes) taken.set(change.path, change);
    return outcome;
  });
}

function learnFromLanes(parent: Lane, lanes: Lane[]): void {
  const testBefore = parent.lastTest;

  for (const { viewed, lastTest } of lanes) {
    for (const path of viewed) parent.viewed.add(path);
    if (lastTest !== testBefore) parent.lastTest = lastTest;
  }
}
