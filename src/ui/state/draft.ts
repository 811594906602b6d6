// The scenario in Setup. Every edit names its scenario and is saved: a bundled scenario's as a draft, any other as the
// user's own.

import { create } from "zustand";
import type { Problem } from "../../core/problem";
import type { Scenario } from "../../core/scenario";
import { SCENARIO_NAMES } from "../../scenarios/list";
import type { Draft, DraftEdit } from "../../workspace/draft";
import { writeRefusedAgain } from "../controls/remembered";
import { amend, currentPlace, FROM_RUN } from "./address";
import { reportFailure } from "./failure";
import { saveEveryEdit } from "./kept";
import { draftChanges, KeptDraft } from "./kept-draft";
import { idForRun, isListed } from "./library";
import {
  forgetUnfinished,
  moveUnfinished,
  unsavedOwnersFor,
  useUnfinishedOf,
  type Unfinished,
  type UnfinishedName,
} from "./unfinished";

export const FIRST_SCENARIO = SCENARIO_NAMES[0];
export const OWN_LOOP = "custom";

interface OpenDraft extends Partial<Draft> {
  id: string;
  /** The run that it came with. Such a scenario is not saved until it is edited. */
  fromRun?: string;
  unsaved?: Problem;
  /** It stays on show only until the address has moved on. */
  isDeleted?: boolean;
}

export const useDraft = create<OpenDraft>(() => ({ id: "" }));

/** Every draft that this tab has shown, since an edit may come after its scenario has left the screen. */
const drafts = new Map<string, KeptDraft>();

draftChanges.addEventListener("message", ({ data: id }: MessageEvent<string>) => {
  if (id === useDraft.getState().id) takeUpStored(id);
});

/** For components that show only once there is one. */
export function useScenario(): Scenario {
  return useDraft(({ scenario }) => scenario) ?? { task: "" };
}

/** Whether the scenario in Setup is run by its own code. */
export function useHasOwnLoop(): boolean {
  return useDraft(({ scenario }) => scenario?.loop === OWN_LOOP);
}

/** Edits the scenario that the component shows, whichever is open by then. A field that is undefined is removed. */
export function useScenarioEdit(): (fields: Partial<Scenario>) => void {
  const id = useDraft((draft) => draft.id);
  return (fields) => editDraft(id, { fields });
}

/** What was typed for the scenario that the component shows, and cannot be applied yet. */
export function useUnfinished<Value>(name: UnfinishedName): Unfinished<Value> {
  return useUnfinishedOf(
    name,
    useDraft(({ id }) => id),
  );
}

/** Its name in the address. */
export function addressedAs({ id, fromRun }: OpenDraft): string {
  return fromRun ? FROM_RUN : id;
}

export function editDraft(id: string, edit: DraftEdit): void {
  const { id: open, fromRun } = useDraft.getState();

  drafts.get(id)?.edit(edit);
  if (id === open && fromRun) takeUpStored(id);
}

/** Saves it as the user's own, and returns its id. To open it, go to its address. */
export function addScenario(scenario: Scenario, yaml?: string): string {
  const id = `my-${crypto.randomUUID().slice(0, 8)}`;
  keep(id, { scenario, yaml }).edit({});

  return id;
}

/** Deletes a scenario of the user's, or the draft of a bundled one. */
export async function discardDraft(id: string): Promise<void> {
  await drafts.get(id)?.discard();
  forgetUnfinished(id);
  saveAgain();
}

/** A bundled scenario or one of the user's, as it has been edited here or in another tab. */
export async function scenarioNamed(id: string): Promise<Scenario | undefined> {
  const kept = drafts.get(id) ?? keep(id);
  await kept.load();

  return kept.value?.scenario;
}

/** For when room may have been made in storage. */
export function saveAgain(): void {
  saveEveryEdit();
  writeRefusedAgain();
}

/** Resolves to whether there is such a scenario. Only follow.ts calls this. */
export async function openDraft(id: string): Promise<boolean> {
  const open = useDraft.getState();
  if (id === open.id && !open.fromRun) return !open.isDeleted;
  // A run's scenario may have taken the id of a deleted one, which Back then asks for.
  if (id === open.id && !isListed(id)) return false;

  const kept = drafts.get(id) ?? keep(id);
  await kept.load().catch(reportFailure);
  if (kept.value) useDraft.setState({ id, ...kept.value, unsaved: kept.unsaved }, true);

  return kept.value !== undefined;
}

/** Only follow.ts calls this. */
export function showDraftOfRun(run: string, draft: Draft): void {
  const id = idForRun(run);
  keep(id, draft);
  // The first release kept what was typed for any run under one name.
  for (const owner of [FROM_RUN, ...unsavedOwnersFor(run)]) if (owner !== id) moveUnfinished(owner, id);

  useDraft.setState({ id, fromRun: run, ...draft }, true);
}

/** A run that is made from a run's scenario brings its own copy of that, which the user takes for the same. */
export function carryOverTo(run: string): void {
  const { id, fromRun } = useDraft.getState();
  if (fromRun) moveUnfinished(id, idForRun(run));
}

/** Once a run's scenario has been edited, here or in another tab with the same run, it is the user's own. */
function takeUpStored(id: string): void {
  drafts.get(id)?.load({ isStored: true }).catch(reportFailure);
  const { fromRun } = useDraft.getState();
  if (!fromRun) return;

  useDraft.setState({ fromRun: undefined });
  // The address may already name another run, whose scenario is on its way.
  const { scenario, run = fromRun } = currentPlace() ?? {};
  if (scenario === FROM_RUN && run === fromRun) amend({ scenario: id });
}

function keep(id: string, draft?: Draft): KeptDraft {
  const kept: KeptDraft = new KeptDraft(id, () => showChange(kept), draft);
  drafts.set(id, kept);

  return kept;
}

function showChange({ id, value: draft, unsaved }: KeptDraft): void {
  const { id: open, fromRun } = useDraft.getState();
  if (id !== open) return;

  if (draft) useDraft.setState({ id, fromRun, ...draft, unsaved }, true);
  else useDraft.setState({ isDeleted: true });
}
