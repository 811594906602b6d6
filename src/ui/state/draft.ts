// The scenario in Setup. Every edit is saved: a bundled scenario's as a draft, any other as the user's own.

import { create } from "zustand";
import { problemOf, type Problem } from "../../core/problem";
import type { Scenario } from "../../core/scenario";
import { loadBundled, SCENARIO_NAMES } from "../../scenarios/list";
import { remembered } from "../controls/remembered";
import { worker } from "./worker";

/** The id of a scenario that came with a run. It is not saved until it is edited. */
export const FROM_RUN = "run";
export const FIRST_SCENARIO = SCENARIO_NAMES[0];

interface Draft {
  id: string;
  scenario?: Scenario;
  unsaved?: Problem;
}

export const useDraft = create<Draft>(() => ({ id: "" }));

/** The titles of what is in the database, so that starting the page need not wait for it. */
export const useLibrary = remembered<{ saved: Record<string, string> }>("scenarios", { saved: {} });

let savedFiles: { id: string; files: Scenario["files"] } | undefined;

/** Without this, a tab would save its old copy over another tab's edits. */
const saves = new BroadcastChannel("loopglass.scenarios");
saves.addEventListener("message", ({ data: id }: MessageEvent<string>) => {
  savedFiles = undefined;
  if (id === useDraft.getState().id) void openDraft(id);
});

export function isOwn(id: string): boolean {
  return id.startsWith("my-");
}

/** For components that show only once there is one. */
export function useScenario(): Scenario {
  return useDraft(({ scenario }) => scenario) ?? { task: "" };
}

export async function openDraft(id: string): Promise<void> {
  const stored =
    id in useLibrary.getState().saved
      ? await worker.ask((it) => it.loadScenario(id)).catch(() => undefined)
      : undefined;
  const scenario = stored ?? (await loadBundled(id));

  if (scenario) useDraft.setState({ id, scenario });
  else await openDraft(FIRST_SCENARIO);
}

export function addScenario(scenario: Scenario): string {
  const id = `my-${crypto.randomUUID().slice(0, 8)}`;
  keep(id, scenario);

  return id;
}

export function replaceScenario(scenario: Scenario): void {
  const { id } = useDraft.getState();
  if (id === FROM_RUN) addScenario(scenario);
  else keep(id, scenario);
}

/** A field that is given as undefined is removed. */
export function editScenario(patch: Partial<Scenario>): void {
  const fields = Object.entries({ ...useDraft.getState().scenario, ...patch }).filter(
    ([, value]) => value !== undefined,
  );
  replaceScenario(Object.fromEntries(fields) as Scenario);
}

/** Deletes a scenario of the user's, or the draft of a bundled one. */
export async function discardDraft(): Promise<void> {
  const { id } = useDraft.getState();
  updateLibrary(({ [id]: dropped, ...others }) => others);
  savedFiles = undefined;

  await openDraft(id);
  await worker.ask((it) => it.deleteScenario(id));
}

function keep(id: string, scenario: Scenario): void {
  useDraft.setState({ id, scenario });
  updateLibrary((saved) => ({ ...saved, [id]: scenario.title || scenario.task.slice(0, 40) }));

  const { files, ...rest } = scenario;
  const isKnown = savedFiles?.id === id && savedFiles.files === files;
  savedFiles = { id, files };

  worker
    .ask((it) => it.saveScenario(id, rest, isKnown ? undefined : { files }))
    .then(
      () => {
        useDraft.setState({ unsaved: undefined });
        saves.postMessage(id);
      },
      (error: unknown) => {
        savedFiles = undefined;
        useDraft.setState({ unsaved: problemOf(error) });
      },
    );
}

/** Read again first, since another tab may have added a scenario. */
function updateLibrary(change: (saved: Record<string, string>) => Record<string, string>): void {
  useLibrary.setState(({ saved }) => ({ saved: change(saved) }));
}
