// Runs experiments for the page. Each result is stored as it comes, so a reload repeats no finished run.

import type { Experiment, TrialResult } from "../core/experiment";
import { ProblemError, type Problem } from "../core/problem";
import type { Scenario } from "../core/scenario";
import { trialKeys, type Lineage } from "../core/trial-keys";
import { isWorthRetrying } from "../core/trials";
import type { JournalEvent } from "../journal/events";
import { identityOf, type Connections } from "../models/kinds";
import { runExperiment, type Ending } from "../runner/experiment";
import { checkExperiment } from "../runner/experiment-check";
import { boardOf, cellOf, latestBy, resultsIn } from "../views/board";
import { withLock } from "../web/lock";
import * as store from "./experiment-store";
import { packagesOfAll } from "./packages";
import { place } from "./place";
import { problem } from "./problems";
import { describeRun } from "./run-info";
import { appendEvents, loadRun } from "./run-store";
import { sandboxesFor } from "./sandboxes";

/** Going back to one of a cell's latest prompts costs no run. Older results would only fill the browser's storage. */
const KEPT_IN_A_CELL = 5;

/** An experiment with all that it names. Edits that are made while it runs do not reach it. */
export interface Plan {
  experiment: Experiment;
  scenarios: Scenario[];
  connections: Connections;
  lineages?: Lineage[];
}

export type { Ending };

interface Sitting {
  isPaused: boolean;
  stopper: AbortController;
}

/** Every tab hears that an experiment has started, and a tab's Worker hears what the user asks of it in any other. */
const news = new BroadcastChannel("loopglass.experiment-runs");
const orders = new BroadcastChannel("loopglass.experiment-orders");
const sittings = new Map<string, Sitting>();

type Order = { id: string; order: "pause" | "cancel" };

orders.addEventListener("message", ({ data }: MessageEvent<Order>) => obey(data));

function obey({ id, order }: Order): void {
  const sitting = sittings.get(id);
  if (sitting && order === "pause") sitting.isPaused = true;
  if (order === "cancel") sitting?.stopper.abort();
}

async function work(id: string, plan: Plan, sitting: Sitting): Promise<Ending> {
  const { experiment, scenarios, connections, lineages } = plan;
  const keysAt = trialKeys(experiment, scenarios, (seat) => identityOf(connections, seat), lineages);
  const packages = await packagesOfAll(scenarios);
  const { results } = await store.loadResults(id);

  const current = resultsIn(boardOf(experiment, keysAt, results).slots.filter(({ isEarlier }) => !isEarlier));
  const kept = await dropOldest(id, results, current);
  const byRun = latestBy(kept, ({ run }) => run);
  let next = (results.at(-1)?.number ?? -1) + 1;
  let storing = Promise.resolve();

  return runExperiment({
    ...plan,
    ...sandboxesFor("embedded"),
    packages,
    place,
    done: current.filter((result) => !isWorthRetrying(result)),
    signal: sitting.stopper.signal,
    isPaused: () => sitting.isPaused,

    async recall(index) {
      const earlier = byRun.get(keysAt(index).run);
      return earlier && journalOf(earlier);
    },

    // In turn, since a page that has read up to one number never looks below it again.
    onResult: (result, { events }) =>
      (storing = storing.then(async () => {
        const info = describeRun(events, { id: `${id}-${crypto.randomUUID()}`, experimentId: id });
        await appendEvents(info, events);
        const keys = keysAt(result.index);
        await store.addResult(id, { ...result, keys, number: next++, eventCount: events.length, runId: info.id });
      })),
  });
}

/** The user may have gone on with a run in the Playground, and that is no part of its trial. */
async function journalOf({ runId = "", eventCount }: store.NumberedResult): Promise<JournalEvent[] | undefined> {
  return (await loadRun(runId).catch(() => undefined))?.events.slice(0, eventCount);
}

/** Resolves to those that stay. */
async function dropOldest(
  id: string,
  results: store.NumberedResult[],
  current: TrialResult[],
): Promise<store.NumberedResult[]> {
  const inUse = new Set(current.map(({ runId }) => runId));
  const counts = new Map<string, number>();
  const kept: store.NumberedResult[] = [];

  for (const result of results.toReversed()) {
    const cell = result.keys ? cellOf(result.keys) : "";
    const count = (counts.get(cell) ?? 0) + 1;
    counts.set(cell, count);

    if (count < KEPT_IN_A_CELL || inUse.has(result.runId)) kept.push(result);
    else await store.dropResult(id, result);
  }

  return kept.reverse();
}

function lockName(id: string): string {
  return `experiment:${id}`;
}

function ifAtRest<Value>(id: string, job: () => Promise<Value>): Promise<Value> {
  return withLock(lockName(id), problem("experiment_running"), job);
}

export const experimentCommands = {
  listExperiments: store.listExperiments,
  loadExperiment: store.loadExperiment,
  saveExperiment: store.saveExperiment,

  /** Gives the warnings, and throws what would keep it from running. */
  reviewExperiment: review,

  async loadResults(
    id: string,
    from: number,
  ): Promise<{ results: store.NumberedResult[]; total: number; isRunning: boolean }> {
    // Asked first, so that "not running" always comes with the last results.
    const { held = [] } = await navigator.locks.query();
    return { ...(await store.loadResults(id, from)), isRunning: held.some(({ name }) => name === lockName(id)) };
  },

  /** Runs the trials that have no result yet. */
  async runExperiment(id: string, plan: Plan): Promise<Ending & { isFinished: boolean }> {
    if (sittings.has(id)) throw new ProblemError(problem("experiment_running"));
    review(plan);

    const sitting = { isPaused: false, stopper: new AbortController() };
    sittings.set(id, sitting);
    try {
      const ending = await ifAtRest(id, () => {
        news.postMessage(id);
        return work(id, plan, sitting);
      });
      return { ...ending, isFinished: !ending.refused && !sitting.isPaused && !sitting.stopper.signal.aborted };
    } finally {
      sitting.stopper.abort();
      sittings.delete(id);
      news.postMessage(id);
    }
  },

  /** A pause lets the runs in flight finish, and a cancel drops them. Either reaches whichever tab is at work. */
  stopExperiment(id: string, order: Order["order"]): void {
    obey({ id, order });
    orders.postMessage({ id, order });
  },

  async deleteExperiment(id: string): Promise<void> {
    await ifAtRest(id, () => store.dropExperiment(id));
    news.postMessage(id);
  },
};

/** The scenarios are put in place so that a notice calls each by its title. The page's names for them are mere ids. */
function review({ experiment, scenarios, connections }: Plan): Problem[] {
  return checkExperiment({ ...experiment, scenarios }, scenarios, connections);
}
