// Keeps the address and the playground in step: #/playground/SCENARIO?run=ID&at=EVENT.

import { useEffect } from "react";
import { homeScreen, type Route } from "../app/route";
import { navigate, useRoute } from "../app/router";
import { closeRun } from "../state/commands";
import { FIRST_SCENARIO, FROM_RUN, openDraft, useDraft } from "../state/draft";
import { attempt, useRun } from "../state/run";
import { worker } from "../state/worker";

let following = Promise.resolve();
/** While an address is being followed, the state is on its way there and must not be written back. */
let unfollowed = 0;
let isWriting = false;

export function useAddress(): void {
  useEffect(() => {
    follow(useRoute.getState());
    const stops = [useRoute.subscribe(follow), useRun.subscribe(() => write()), useDraft.subscribe(() => write())];

    return () => stops.forEach((stop) => stop());
  }, []);
}

function follow(route: Route): void {
  if (isWriting || route.screen !== homeScreen) return;

  unfollowed += 1;
  const done = following
    .then(() => open(route))
    .finally(() => {
      unfollowed -= 1;
      write(true);
    });
  following = done.catch(() => {});
  attempt(done);
}

async function open({ path: [id], params: { run, at } }: Route): Promise<void> {
  // The header's link names nothing, and leads back to whatever was open.
  if (!id && !run) return useDraft.getState().scenario ? undefined : openDraft(FIRST_SCENARIO);
  if (id && id !== FROM_RUN && id !== useDraft.getState().id) await openDraft(id);

  try {
    useRun.setState({ pinned: at && /^\d+$/.test(at) ? Number(at) : undefined, isPlaying: false });
    if (!run) await closeRun();
    else if (run !== useRun.getState().run?.info.id) await openRun(run);

    if (!id || id === FROM_RUN) await takeScenarioFromRun();
  } finally {
    if (!useDraft.getState().scenario) await openDraft(FIRST_SCENARIO);
  }
}

async function openRun(id: string): Promise<void> {
  useRun.setState({ run: undefined });
  await worker.ask((it) => it.open(id));
}

async function takeScenarioFromRun(): Promise<void> {
  const view = useRun.getState().run?.view;
  if (!view) return;

  const scenario = view.start.imported
    ? (await import("../../views/recorded-tools")).runnableScenario(view)
    : view.scenarioAt(view.last);
  useDraft.setState({ id: FROM_RUN, scenario });
}

function write(replaces = false): void {
  const { screen, path, params } = useRoute.getState();
  if (unfollowed > 0 || screen !== homeScreen) return;

  const { run, pinned } = useRun.getState();
  const { id } = useDraft.getState();
  const isSamePlace = params.run === run?.info.id && (path[0] === id || path[0] === FROM_RUN);

  isWriting = true;
  navigate({ screen, path: [id], params: { run: run?.info.id, at: pinned } }, { replace: replaces || isSamePlace });
  isWriting = false;
}
