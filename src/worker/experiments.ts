// Runs experiments and keeps them. Each result is stored as it comes, so a reload repeats no finished run.

import type { Experiment, TrialResult } from "../core/experiment";
import type { Scenario } from "../core/scenario";
import { SCRIPTED } from "../core/trials";
import type { ModelChoice } from "../models/kinds";
import { runExperiment } from "../runner/experiment";
import { checkExperiment } from "../runner/experiment-check";
import { loadBundled } from "../scenarios/list";
import { under, withDatabase, type StoredExperiment } from "./database";
import { ifUnlocked } from "./locks";
import { place } from "./place";
import { describeRun } from "./run-info";
import { appendEvents } from "./run-store";
import { sandboxesFor } from "./sandboxes";

const running = new Map<string, { isPaused: boolean; stopper: AbortController }>();

function load(id: string): Promise<(StoredExperiment & { trials: TrialResult[] }) | undefined> {
  return withDatabase(async (database) => {
    const stored = await database.get("experiments", id);
    return stored && { ...stored, trials: await database.getAll("trials", under(id)) };
  });
}

function scenariosOf({ scenarios }: Experiment): Promise<Scenario[]> {
  return Promise.all(
    scenarios.map(async (entry) => (typeof entry === "string" ? ((await loadBundled(entry)) as Scenario) : entry)),
  );
}

async function work(id: string, model: ModelChoice, retriesUnreached: boolean): Promise<void> {
  const stored = await load(id);
  if (!stored) return;

  const { experiment, trials } = stored;
  const control = running.get(id);

  await runExperiment({
    experiment,
    connections: { usual: model, named: {} },
    place,
    scenarios: await scenariosOf(experiment),
    ...sandboxesFor("embedded"),
    done: trials.filter(({ outcome }) => !retriesUnreached || outcome !== "unreached"),
    signal: control?.stopper.signal,
    isPaused: () => control?.isPaused ?? false,

    async onResult(result, { events }) {
      const info = describeRun(events, { id: `${id}-${result.index}`, experimentId: id });
      await appendEvents(info, events);
      await withDatabase((database) => database.put("trials", { ...result, runId: info.id }, [id, result.index]));
    },
  });
}

export const experimentCommands = {
  async createExperiment(experiment: Experiment, model: string): Promise<string> {
    checkExperiment(experiment, await scenariosOf(experiment), {
      usual: { kind: model === SCRIPTED ? "scripted" : "human" },
      named: {},
    });

    const id = crypto.randomUUID();
    await withDatabase((database) =>
      database.put("experiments", { id, date: new Date().toISOString(), experiment, model }, id),
    );
    return id;
  },

  listExperiments: async (): Promise<StoredExperiment[]> =>
    (await withDatabase((database) => database.getAll("experiments"))).sort((a, b) => b.date.localeCompare(a.date)),

  async loadExperiment(id: string): Promise<(StoredExperiment & { trials: TrialResult[]; isRunning: boolean }) | null> {
    // Read first, so that "not running" always comes with the last results.
    const isRunning = running.has(id);
    const stored = await load(id);
    return stored ? { ...stored, isRunning } : null;
  },

  async runExperiment(id: string, model: ModelChoice, retriesUnreached = false): Promise<void> {
    if (running.has(id)) return;

    running.set(id, { isPaused: false, stopper: new AbortController() });
    try {
      await ifUnlocked(`experiment:${id}`, () => work(id, model, retriesUnreached));
    } finally {
      running.get(id)?.stopper.abort();
      running.delete(id);
    }
  },

  pauseExperiment: (id: string): void => void Object.assign(running.get(id) ?? {}, { isPaused: true }),
  cancelExperiment: (id: string): void => running.get(id)?.stopper.abort(),

  deleteExperiment: (id: string): Promise<void> =>
    ifUnlocked(`experiment:${id}`, () =>
      withDatabase(async (database) => {
        const first = `${id}-`;
        const last = `${id}-\uffff`;
        await Promise.all([
          database.delete("events", IDBKeyRange.bound([first], [last])),
          database.delete("runs", IDBKeyRange.bound(first, last)),
          database.delete("trials", under(id)),
        ]);
        await database.delete("experiments", id);
      }),
    ),
};
