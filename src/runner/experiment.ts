// Runs an experiment's trials from a queue. Each gets a fresh workspace, and is judged by its scenario's checks.

import type { Prices } from "../core/connection";
import type { Experiment, Seat, TrialResult, Variant } from "../core/experiment";
import { canonical } from "../core/json";
import type { PackageFiles } from "../core/packages";
import type { Scenario } from "../core/scenario";
import { trialKeys } from "../core/trial-keys";
import { rowAt, seatsOf, tokensSpent, trialAt, trialCount } from "../core/trials";
import type { JournalEvent } from "../journal/events";
import { handoverOf } from "../journal/start";
import type { Place } from "../models/kind";
import { choiceFor, identityOf, kindOf, type Connections } from "../models/kinds";
import { withPackages } from "../sandbox/with-packages";
import type { Sandboxes } from "../tools/toolbox";
import { RunView } from "../views/run-view";
import { EMPTY_TREE } from "../workspace/tree";
import { checksOf, recheck } from "./checks/assess";
import { runScenario } from "./session";
import { faultIn } from "./trial/faults";
import { resultOf } from "./trial/result";
import { mayRunCode, trialScenario } from "./trial/scenario";
import { connectionOf, modelsFor, postsOf, type Refusal } from "./trial/seats";

export interface Queue extends Sandboxes {
  experiment: Experiment;
  scenarios: Scenario[];
  /** Those that the scenarios name, by id. */
  packages?: ReadonlyMap<string, PackageFiles>;
  connections: Connections;
  place?: Place;
  /** Trials that need not run again. */
  done: readonly TrialResult[];
  includes?(index: number): boolean;
  /** An earlier journal whose `keys.run` is this trial's, so that only its checks need run again. */
  recall?(index: number): Promise<JournalEvent[] | undefined>;
  /** Lets the runs in flight finish, and starts no more. */
  isPaused?(): boolean;
  signal?: AbortSignal;
  onResult(result: TrialResult, view: RunView): void | Promise<void>;
}

export interface Ending {
  /** The first key that was missing or refused. No run started after it, and a run that met it has no result. */
  refused?: Refusal;
}

export async function runExperiment(queue: Queue): Promise<Ending> {
  const { experiment, scenarios, connections, done, signal } = queue;
  const keysAt = trialKeys(experiment, scenarios, (seat) => identityOf(connections, seat));
  const waiting = waitingIn(queue).reverse();
  const ending: Ending = {};

  let spent = tokensSpent(done);
  const mayStart = (): boolean =>
    !signal?.aborted && !ending.refused && !queue.isPaused?.() && spent < (experiment.tokenCap ?? Infinity);

  async function finish(index: number): Promise<void> {
    let isRefused = false;
    const { result, view } = await runTrial(queue, index, (refusal) => {
      isRefused = true;
      ending.refused ??= refusal;
    });
    if (isRefused || signal?.aborted) return;

    spent += tokensSpent([result]);
    await queue.onResult({ ...result, keys: keysAt(index) }, view);
  }

  async function work(): Promise<void> {
    for (let index; mayStart() && (index = waiting.pop()) !== undefined;) await finish(index);
  }

  await Promise.all(Array.from({ length: isSerial(queue) ? 1 : experiment.concurrency }, work));

  return ending;
}

function waitingIn(queue: Queue): number[] {
  const finished = new Set(queue.done.map(({ index }) => index));
  const all = Array.from({ length: trialCount(queue.experiment) }, (_, index) => index);

  return all.filter((index) => !finished.has(index) && (queue.includes?.(index) ?? true));
}

function isSerial({ experiment, scenarios, connections }: Queue): boolean {
  return postsOf(experiment, scenarios).some(({ seat }) => kindOf(connectionOf(connections, seat)).isSerial);
}

async function runTrial(
  queue: Queue,
  index: number,
  onRefusal: (refusal: Refusal) => void,
): Promise<{ result: TrialResult; view: RunView }> {
  const { experiment, connections, place, code, signal } = queue;
  const { repeat, ...at } = trialAt(experiment, index);
  const variant = experiment.variants[at.variant] as Variant;
  const row = experiment.cases?.[rowAt(experiment, at.row).case];
  const scenario = trialScenario(queue.scenarios[at.scenario] as Scenario, variant, row);

  // Or the sandbox's start would count towards the time of the first variants.
  if (mayRunCode(scenario)) await code.prepare(EMPTY_TREE, { signal: new AbortController().signal, onPhase: () => {} });

  const seats = seatsOf(experiment, variant);
  const sandbox = withPackages(queue.sandbox, scenario.packages && queue.packages?.get(scenario.packages.id));
  const services = { sandbox, code, ...(await modelsFor(seats, scenario, { connections, place, repeat, onRefusal })) };
  const earlier = await queue.recall?.(index);
  const view =
    earlier && mayStandFor(earlier, scenario, variant)
      ? await recheck(earlier, scenario.expect, services, signal)
      : await runScenario(scenario, services, signal);

  const checks = await checksOf(view, services, signal);
  const prices = {
    agent: pricesOf(connections, seats.agent),
    planner: pricesOf(connections, seats.planner ?? seats.agent),
  };
  const result = { index, ...resultOf({ view, checks, variant, prices }), vars: scenario.vars };

  return { result, view };
}

/** A run that a model failed is no sample. And a new check may read a column by a name that the journal lacks. */
function mayStandFor(events: JournalEvent[], { vars }: Scenario, variant: Variant): boolean {
  return (
    canonical(handoverOf(events).scenario.vars) === canonical(vars) &&
    !events.some((event) => event.type === "user.left" && event.problem) &&
    !faultIn(new RunView(events), variant)
  );
}

function pricesOf(connections: Connections, seat: Seat): Prices | undefined {
  const choice = choiceFor(connections, seat);
  return choice && kindOf(choice).prices?.(choice);
}
