// Opens what the address names. Where that is gone, or the address names nothing, it corrects the address.

import { problem } from "../../client/problems";
import { ProblemError } from "../../core/problem";
import { useRoute } from "../app/router";
import { amend, currentPlace, FROM_RUN, isSamePlace, type Place } from "./address";
import { addressedAs, FIRST_SCENARIO, openDraft, showDraftOfRun, useDraft } from "./draft";
import { dismissFailure, reportFailure } from "./failure";
import { hideRun, openRun, useRun, type OpenRun } from "./run";
import { scenarioOf } from "./run-scenario";

let following = Promise.resolve();

export function followAddress(): void {
  follow();

  useRoute.subscribe((route, previous) => {
    const [place, before] = [currentPlace(route), currentPlace(previous)];
    if (!place || (before && isSamePlace(place, before))) return;

    // From another screen, the run that was left open would show for a moment in place of the one that was asked for.
    if (!before && place.run && place.run !== useRun.getState().run?.info.id) hideRun();
    dismissFailure();
    follow();
  });

  // The open scenario or run has been deleted, here or in another tab.
  useDraft.subscribe(({ isDeleted }, before) => isDeleted && !before.isDeleted && follow());
  useRun.subscribe(({ run }, before) => run?.isDeleted && !before.run?.isDeleted && follow());
  // The scenario of an outside agent's run grows with it, until the user edits it.
  useRun.subscribe(({ run }, before) => (run?.agent ?? before.run?.agent) && useDraft.getState().fromRun && follow());
}

/** Resolves once the stores hold what the address names. */
export async function followed(): Promise<void> {
  for (let latest; latest !== following;) await (latest = following);
}

function follow(): void {
  following = following.then(() => arrive().catch(reportFailure));
}

async function arrive(): Promise<void> {
  const place = currentPlace();
  if (!place) return;
  if (!place.scenario) return amend(place.run ? { scenario: FROM_RUN } : placeLeftOpen());

  const runFailure = await openRun(place.run).then(
    () => undefined,
    (error: unknown) => error,
  );
  const wasOpen = place.scenario === useDraft.getState().id;
  const scenario = await openScenario(place.scenario);
  if (!isSamePlace(place, currentPlace())) return;

  amend({ scenario, run: useRun.getState().run?.info.id });
  if (runFailure) throw runFailure;

  // One that was deleted while it was open needs no notice, and a run brings its own.
  const isMissing = place.scenario !== scenario && place.scenario !== FROM_RUN;
  if (isMissing && !wasOpen && !place.run) throw new ProblemError(problem("scenario_missing"));
}

/** The header's link names nothing, and leads back here. */
function placeLeftOpen(): Place {
  const { run, pinned } = useRun.getState();
  return {
    scenario: addressedAs(useDraft.getState()) || FIRST_SCENARIO,
    run: run?.isDeleted ? undefined : run?.info.id,
    at: pinned,
  };
}

/** Resolves to the name of what was opened, which is the nearest thing to what was asked for. */
async function openScenario(scenario: string): Promise<string> {
  const { run } = useRun.getState();

  if (scenario !== FROM_RUN && (await openDraft(scenario))) return scenario;
  if (run) return openScenarioOf(run).then(() => FROM_RUN);
  if (scenario === FROM_RUN && useDraft.getState().fromRun) return FROM_RUN;

  await openDraft(FIRST_SCENARIO);
  return FIRST_SCENARIO;
}

async function openScenarioOf({ info, view, reverts }: OpenRun): Promise<void> {
  const isShown = (): boolean => useDraft.getState().fromRun === info.id;
  if (isShown() && info.loop !== "imported") return;

  const scenario = await scenarioOf(view);
  if (!isShown() || scenario !== useDraft.getState().scenario) showDraftOfRun(info.id, { scenario, reverts });
}
