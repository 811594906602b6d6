// What the user can do to a run.

import type { Remote } from "comlink";
import type { Commands } from "../../client/worker";
import { hitsBreakpoint } from "../../core/breakpoints";
import type { FileChange } from "../../core/files";
import type { ForkChange } from "../../core/fork";
import type { Scenario } from "../../core/scenario";
import { applyChanges, createTree } from "../../workspace/tree";
import { editScenario, useDraft } from "./draft";
import { currentControls, usePreferences } from "./preferences";
import { cursorOf, markDrawn, momentFromCursor, moveTo, succeeds, useRun, type OpenRun } from "./run";
import { worker } from "./worker";

const MOMENT_MS = 350;

type Job = (commands: Remote<Commands>) => Promise<unknown>;

/** Sends the controls first, so that a new Worker always has them. */
function send(job: Job): Promise<boolean> {
  return succeeds(worker.ask((it) => Promise.all([it.setControls(currentControls()), job(it)])));
}

export function command(job: Job): void {
  void send(job);
}

usePreferences.subscribe(() => void (useRun.getState().run && command(() => Promise.resolve())));

export function isUnfinished(run: OpenRun | undefined): boolean {
  return run?.state === "running" || run?.state === "paused" || run?.state === "waiting";
}

export function startRun(go: "resume" | "step" = "resume", title?: string): void {
  const { id, scenario } = useDraft.getState();
  if (!scenario) return;

  moveTo(undefined);
  useRun.setState({ hasCrashed: false });
  command((it) => it.start(asPlayed(scenario), scenario.sandbox ?? "embedded", { scenarioId: id, title }, go));
}

function asPlayed(scenario: Scenario): Scenario {
  if (!scenario.user || !usePreferences.getState().attends) return scenario;
  return {
    ...scenario,
    user: scenario.user.filter(({ approve, deny, answer }) => (approve ?? deny ?? answer) === undefined),
  };
}

export function resumeRun(): void {
  moveTo(undefined);
  command((it) => it.resume());
}

export async function closeRun(): Promise<void> {
  if (!useRun.getState().run) return;

  await worker.ask((it) => it.close());
  useRun.setState({ run: undefined, pinned: undefined, isPlaying: false, failure: undefined });
}

export function pauseRun(): void {
  useRun.setState({ pending: "pause" });
  command((it) => it.pause());
}

export function cancelRun(): void {
  command((it) => it.cancel());
  markDrawn();
}

export function forkRun(seq: number, change: ForkChange): void {
  void fork(seq, change);
}

async function fork(seq: number, change: ForkChange): Promise<boolean> {
  if (useRun.getState().pending === "fork") return false;

  useRun.setState({ pending: "fork" });
  const isMade = await send((it) => it.fork(seq, change));
  useRun.setState({ pending: undefined });
  if (isMade) moveTo(undefined);

  return isMade;
}

export function stepBack(): void {
  moveTo(momentFromCursor(-1) ?? 0);
}

/** Through what has been recorded, and then on into the live run. */
export function stepForward(): void {
  const { run, pinned } = useRun.getState();

  if (!run) startRun("step");
  else if (pinned !== undefined) moveTo(momentFromCursor(1));
  else if (isUnfinished(run)) command((it) => it.step());
}

let playback: number | undefined;

/** Plays the recorded run from the cursor, or from its start, with no model. */
export function play(): void {
  useRun.setState(({ pinned }) => ({ pinned: pinned ?? 0, isPlaying: true }));
  clearTimeout(playback);
  playOn();
}

function playOn(): void {
  playback = window.setTimeout(() => {
    const { run, isPlaying } = useRun.getState();
    if (!isPlaying) return;

    const next = momentFromCursor(1);
    const event = run?.view.events[next ?? -1];
    if (!event || hitsBreakpoint(event, currentControls().breakpoints)) return moveTo(next);

    useRun.setState({ pinned: next });
    playOn();
  }, MOMENT_MS / currentControls().speed);
}

/** Where an edit of the files would go. The past cannot change, so an edit there is a fork. */
export function editTarget({ run, pinned } = useRun.getState()): "scenario" | "run" | "fork" {
  if (!run) return "scenario";
  return pinned === undefined && run.state !== "watching" && run.info.loop !== "imported" ? "run" : "fork";
}

/** Resolves to whether they were changed. */
export async function changeFiles(changes: FileChange[]): Promise<boolean> {
  const target = editTarget();
  if (target === "run") return send((it) => it.changeFiles(changes));
  if (target === "fork") return fork(cursorOf(useRun.getState()), { kind: "files", changes });

  const { files } = applyChanges(createTree(useDraft.getState().scenario?.files ?? {}), changes);
  editScenario({ files: Object.fromEntries(files) });
  return true;
}

/** What the page has seen is handed to the new Worker if the database cannot give it. */
export function restartWorker(): void {
  const { run } = useRun.getState();
  useRun.setState({ hasCrashed: false });

  command(async (it) => {
    const handOver = (): Promise<unknown> | undefined => run && it.add(run.view.events, run.info.title);
    await (run && !run.unsaved ? it.open(run.info.id).catch(handOver) : handOver());
  });
}
