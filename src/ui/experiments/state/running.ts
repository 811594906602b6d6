// Starts the open experiment, asks for a key that it lacks, and remembers why it stopped.

import { create } from "zustand";
import type { Ending, Plan } from "../../../client/worker";
import type { Seat } from "../../../core/experiment";
import { isWorthRetrying, rowCount, seatsOf, tokensSpent } from "../../../core/trials";
import { choiceFor, modelLabel } from "../../../models/kinds";
import { resultsIn } from "../../../views/board";
import { lacksKey } from "../../connections/keys";
import { worker } from "../../state/worker";
import type { Bench } from "./bench";
import { editExperiment, useDocuments } from "./documents";
import { entrantsOf, isMisnamed, withEntrants, withVersions, type Entrant } from "./variants";

/** One stretch of running, started by this page. */
export interface Sitting {
  plan: Plan;
  since: number;
  /** How many results there were before it. */
  resultsBefore: number;
  trials: number;
  /** Keeps it from starting, for as long as it is being checked or waits for an earlier one. */
  stopper: AbortController;
  /** Resolves when it has ended, and is gone by then. */
  work?: Promise<void>;
  /** What was wrong with the plan, so that nothing ran. */
  fault?: unknown;
  /** What stopped it on the way, such as storage that is full. */
  failure?: unknown;
  /** The connection whose key is needed before it can go on. */
  needsKey?: Partial<NonNullable<Ending["refused"]>>;
}

export const useSittings = create<Record<string, Sitting | undefined>>(() => ({}));

export function isAsPlanned({ plan }: Sitting, bench: Bench): boolean {
  return (["experiment", "scenarios", "connections"] as const).every((part) => plan[part] === bench[part]);
}

export function isRunnable({ experiment, lacksScenario }: Bench): boolean {
  return !lacksScenario && !experiment.variants.some((_, index, all) => isMisnamed(all, index));
}

export function waitingIn({ board }: Bench): number {
  return board.columns.reduce((sum, { waiting }) => sum + waiting, 0);
}

/** As the runner counts, the cap is on the tokens of the results that stand. */
export function isCapped(bench: Bench): boolean {
  const { tokenCap = Infinity } = bench.experiment;
  const standing = resultsIn(bench.board.slots.filter(({ isEarlier }) => !isEarlier));

  return waitingIn(bench) > 0 && tokensSpent(standing.filter((result) => !isWorthRetrying(result))) >= tokenCap;
}

/** After an edit in mid-run, the runs in flight finish first, and then the rest run as they now stand. */
export function startExperiment(bench: Bench, trials = waitingIn(bench)): void {
  const { stored, experiment, scenarios, connections, lineages, latestNumber } = bench;
  const { id } = stored;
  const plan = { experiment, scenarios, connections, lineages };
  const sitting = { plan, since: Date.now(), resultsBefore: latestNumber + 1, trials, stopper: new AbortController() };
  const earlier = useSittings.getState()[id];

  const needsKey = seatWithoutKey(bench);
  if (needsKey) return useSittings.setState({ [id]: { ...(earlier?.work ? earlier : sitting), needsKey } });
  if (earlier?.work) stopExperiment(id, "pause");

  const work: Promise<void> = Promise.resolve(earlier?.work)
    .then(() => run(bench, sitting))
    .catch((failure: unknown) => ({ failure }))
    .then((ending) => {
      if (useSittings.getState()[id]?.work === work) useSittings.setState({ [id]: { ...sitting, ...ending } });
    });

  useSittings.setState({ [id]: { ...sitting, work } });
}

/** All that the variant has had becomes earlier at once, so that a stop on the way leaves no two models in its totals. */
export function runAfresh(bench: Bench, index: number): void {
  const { stored, experiment, board } = bench;
  const all = entrantsOf(stored);
  const { variant, lineage } = all[index] as Entrant;
  const generation = Math.max(...all.map((each) => each.lineage.generation ?? 0)) + 1;
  const { lineages } = withEntrants(all.with(index, { variant, lineage: { ...lineage, generation } }));
  const standing = rowCount(experiment) * experiment.repeats - (board.columns[index]?.waiting ?? 0);

  editExperiment(stored.id, { lineages });
  startExperiment({ ...bench, lineages }, waitingIn(bench) + standing);
}

export function stopExperiment(id: string, order: "pause" | "cancel"): void {
  useSittings.getState()[id]?.stopper.abort();
  void worker.ask((it) => it.stopExperiment(id, order));
}

export function dismissSitting(id: string): void {
  useSittings.setState(({ [id]: sitting }) => ({
    [id]: sitting && { ...sitting, failure: undefined, needsKey: undefined },
  }));
}

async function run(bench: Bench, { plan, stopper }: Sitting): Promise<Pick<Sitting, "fault" | "needsKey">> {
  const { stored, experiment, scenarios, prompts } = bench;

  try {
    // Read as a file would be, so that the page and a file are held to the same rules.
    await worker.askFiles((it) => it.checkAsFile({ ...experiment, scenarios }));
    await worker.ask((it) => it.reviewExperiment(plan));
  } catch (fault) {
    return { fault };
  }
  if (stopper.signal.aborted) return {};

  const used = experiment.variants.map(({ name }, index) => ({ variant: name, system: prompts[index] }));
  editExperiment(stored.id, {
    model: modelsOf(bench),
    // The history may have grown while this waited for its turn.
    versions: withVersions(useDocuments.getState()[stored.id]?.stored?.versions, used),
    isInterrupted: true,
  });

  const { refused, isFinished } = await worker.ask((it) => it.runExperiment(stored.id, plan));
  if (isFinished) editExperiment(stored.id, { isInterrupted: false });
  return { needsKey: refused };
}

function modelsOf({ experiment, connections }: Bench): string {
  const labelOf = (seat: Seat): string => {
    const choice = choiceFor(connections, seat);
    return choice ? (choice.kind !== "scripted" && seat.model) || modelLabel(choice) : "";
  };

  return [...new Set(experiment.variants.map(labelOf))].join(", ");
}

/** The judge and the simulated user are left to the server's first refusal, since many experiments never call them. */
function seatWithoutKey({ experiment, connections }: Bench): Sitting["needsKey"] {
  const seats = experiment.variants.map((variant) => seatsOf(experiment, variant).agent);
  const found = seats.find((seat) => {
    const choice = choiceFor(connections, seat);
    return choice && lacksKey(choice);
  });

  return found && { connection: found.connection };
}
