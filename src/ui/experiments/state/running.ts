// Starts the open experiment, asks for a key that it lacks, and remembers why it stopped.

import { create } from "zustand";
import type { Ending, Plan } from "../../../client/worker";
import type { Seat } from "../../../core/experiment";
import { rowCount, seatsOf, tokensSpent } from "../../../core/trials";
import { choiceFor, modelLabel } from "../../../models/kinds";
import { resultsIn } from "../../../views/board";
import { lacksKey } from "../../connections/keys";
import { worker } from "../../state/worker";
import type { Bench } from "./bench";
import { editExperiment } from "./documents";
import { withVersions } from "./variants";

/** One stretch of running, started by this page. */
export interface Sitting {
  plan: Plan;
  since: number;
  /** How many results there were before it. */
  resultsBefore: number;
  trials: number;
  /** The variant that is being run afresh. */
  again?: number;
  /** Resolves when it has ended, and is gone by then. */
  work?: Promise<void>;
  error?: unknown;
  /** The connection whose key is needed before it can go on. */
  needsKey?: Partial<NonNullable<Ending["refused"]>>;
}

export const useSittings = create<Record<string, Sitting | undefined>>(() => ({}));

export function planOf({ experiment, scenarios, connections }: Bench): Plan {
  return { experiment, scenarios, connections };
}

export function waitingIn({ board }: Bench): number {
  return board.columns.reduce((sum, { waiting }) => sum + waiting, 0);
}

/** As the runner counts, the cap is on the tokens of the results that stand. */
export function isCapped(bench: Bench): boolean {
  const { tokenCap = Infinity } = bench.experiment;
  const standing = resultsIn(bench.board.slots.filter(({ isEarlier }) => !isEarlier));

  return waitingIn(bench) > 0 && tokensSpent(standing.filter(({ outcome }) => outcome !== "unreached")) >= tokenCap;
}

function doneIn({ experiment, board }: Bench, variant: number): number {
  return rowCount(experiment) * experiment.repeats - (board.columns[variant]?.waiting ?? 0);
}

/** After an edit in mid-run, the runs in flight finish first, and then the rest run as they now stand. */
export function startExperiment(bench: Bench, again?: number): void {
  const { id } = bench.stored;
  const earlier = useSittings.getState()[id]?.work;
  const trials = waitingIn(bench) + (again === undefined ? 0 : doneIn(bench, again));
  const sitting = { plan: planOf(bench), since: Date.now(), resultsBefore: bench.latestNumber + 1, trials, again };

  const needsKey = seatWithoutKey(bench);
  if (needsKey) return useSittings.setState({ [id]: { ...sitting, work: earlier, needsKey } });
  if (earlier) stopExperiment(id, "pause");

  const isLatest = (): boolean => useSittings.getState()[id]?.work === work;
  const end = (how: Partial<Sitting>): void =>
    void (isLatest() && useSittings.setState({ [id]: { ...sitting, ...how } }));
  const work: Promise<void> = Promise.resolve(earlier)
    .then(() => (isLatest() ? run(bench, again) : undefined))
    .then(
      (refused) => end({ needsKey: refused }),
      (error: unknown) => end({ error }),
    );

  useSittings.setState({ [id]: { ...sitting, work } });
}

export function stopExperiment(id: string, order: "pause" | "cancel"): void {
  void worker.ask((it) => it.stopExperiment(id, order));
}

export function dismissSitting(id: string): void {
  useSittings.setState(({ [id]: sitting }) => ({
    [id]: sitting && { ...sitting, error: undefined, needsKey: undefined },
  }));
}

async function run(bench: Bench, again: number | undefined): Promise<Ending["refused"]> {
  const { stored, experiment, scenarios, prompts } = bench;
  const plan = planOf(bench);

  // Read as a file would be, so that the page and a file are held to the same rules.
  await worker.askFiles((it) => it.checkAsFile({ ...experiment, scenarios }));
  await worker.ask((it) => it.reviewExperiment(plan));

  const used = experiment.variants.map(({ name }, index) => ({ variant: name, system: prompts[index] }));
  editExperiment(stored.id, {
    model: modelsOf(bench),
    versions: withVersions(stored.versions, used),
    isInterrupted: true,
  });

  const { refused, isFinished } = await worker.ask((it) => it.runExperiment(stored.id, plan, again));
  if (isFinished) editExperiment(stored.id, { isInterrupted: false });
  return refused;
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
