// What the user can do to a run.

import type { Remote } from "comlink";
import { create } from "zustand";
import type { Commands } from "../../client/worker";
import type { ForkChange } from "../../core/fork";
import type { Scenario } from "../../core/scenario";
import { amend, currentPlace, goTo, isSamePlace } from "./address";
import { addressedAs, carryOverTo, useDraft } from "./draft";
import { markDrawn } from "./drawing";
import { attempt, succeeds } from "./failure";
import { followed } from "./follow";
import { usePreferences } from "./preferences";
import { momentFromCursor, moveTo, reopenRun, useRun, type OpenRun } from "./run";
import { confirmModel, controlsFor, settleModel } from "./run-model";
import { worker } from "./worker";

/** `run` is the id of the run that was open when the user acted. */
export type Job<Value = unknown> = (commands: Remote<Commands>, run: string) => Promise<Value>;

/** Asked for, and not yet in effect. */
export const usePending = create<{ pending?: "pause" | "start" | "fork" }>(() => ({}));

useRun.subscribe(({ run }) => {
  if (usePending.getState().pending === "pause" && run?.state !== "running")
    usePending.setState({ pending: undefined });
});

usePreferences.subscribe(() => void (useRun.getState().run && send(() => Promise.resolve()).catch(() => {})));

/** Sends the controls first, so that a new Worker always has them. */
export async function send<Value>(job: Job<Value>): Promise<Value> {
  const { run } = useRun.getState();
  const [, value] = await worker.ask((it) =>
    Promise.all([it.setControls(controlsFor(run)), job(it, run?.info.id ?? "")]),
  );

  return value;
}

export function command(job: Job): void {
  attempt(send(job));
}

/** For a command after which the model may be called. Resolves to whether it was carried out. */
export async function goOn(job: Job): Promise<boolean> {
  const { run } = useRun.getState();
  if (!run || !(await confirmModel(run))) return false;

  moveTo(undefined);
  return succeeds(send((it) => job(it, run.info.id)));
}

/** While only its cover shows, an action on a run waits for the rest. It is dropped if the user leaves meanwhile. */
export function onceWhole(act: () => void): void {
  const { cover } = useRun.getState();
  if (!cover) return act();

  void followed().then(() => currentPlace()?.run === cover.id && act());
}

export function isUnfinished(run: OpenRun | undefined): boolean {
  return run?.state === "running" || run?.state === "paused" || run?.state === "waiting";
}

export function startRun(go: "resume" | "step" = "resume", titleOf?: (scenario: Scenario) => string | undefined): void {
  const place = currentPlace();

  // A large scenario takes a moment to open, and the one before it is still on show.
  void followed().then(() => {
    const { id, scenario, reverts } = useDraft.getState();
    if (!scenario || !isSamePlace(place, currentPlace())) return;

    const about = { scenarioId: id, title: titleOf?.(scenario) };
    void launch("start", (it) => it.create({ scenario: asPlayed(scenario), reverts }, about), go);
  });
}

function asPlayed(scenario: Scenario): Scenario {
  if (!scenario.user || !usePreferences.getState().attends) return scenario;
  return {
    ...scenario,
    user: scenario.user.filter(({ approve, deny, answer }) => (approve ?? deny ?? answer) === undefined),
  };
}

export function forkRun(seq: number, change: ForkChange): void {
  void fork(seq, change);
}

/** Resolves to whether the fork was made. */
export async function fork(seq: number, change: ForkChange): Promise<boolean> {
  const { run } = useRun.getState();
  if (!run || !(await confirmModel(run))) return false;

  return launch("fork", (it) => it.fork(run.info.id, seq, change), "resume");
}

/** Makes a run, goes to it and sets it going. If the user has gone elsewhere by then, it waits under Runs. */
async function launch(pending: "start" | "fork", make: Job<string>, go: "resume" | "step"): Promise<boolean> {
  const { pending: earlier } = usePending.getState();
  if (earlier === "start" || earlier === "fork") return false;

  async function enter(): Promise<void> {
    const place = currentPlace();
    const scenario = addressedAs(useDraft.getState());
    const run = await send(make);
    if (!isSamePlace(place, currentPlace())) return;

    carryOverTo(run);
    settleModel(run);
    goTo({ scenario, run });
    await followed();
    if (currentPlace()?.run === run) await send((it) => it[go](run));
  }

  usePending.setState({ pending });
  const isMade = await succeeds(enter());
  usePending.setState({ pending: undefined });

  return isMade;
}

export function resumeRun(): void {
  void goOn((it, run) => it.resume(run));
}

export function closeRun(): void {
  goTo({ scenario: currentPlace()?.scenario });
}

export function pauseRun(): void {
  usePending.setState({ pending: "pause" });
  command((it, run) => it.pause(run));
}

export function cancelRun(): void {
  command((it, run) => it.cancel(run));
  markDrawn();
}

export function stepBack(): void {
  onceWhole(() => moveTo(momentFromCursor(-1) ?? 0));
}

/** Through what has been recorded, and then on into the live run. */
export function stepForward(): void {
  const { run, cover, pinned } = useRun.getState();

  if (cover) onceWhole(stepForward);
  else if (!run) startRun("step");
  else if (pinned !== undefined) moveTo(momentFromCursor(1));
  else if (isUnfinished(run)) void goOn((it, id) => it.step(id));
}

/** What the page has seen is handed to the new Worker if the database cannot give it. */
export function restartWorker(): void {
  const { run } = useRun.getState();

  async function handOver({ view, info, reverts }: OpenRun): Promise<void> {
    amend({ run: await worker.ask((it) => it.add(view.events, info.title, reverts)) });
  }

  attempt(run?.unsaved ? handOver(run) : reopenRun(run?.info.id).catch(() => run && handOver(run)));
}
