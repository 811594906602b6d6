// The titles of the scenarios in the database, so that starting the page need not wait for it.

import type { Scenario } from "../../core/scenario";
import { remembered } from "../controls/remembered";

const TASK_AS_TITLE = 40;

export const useLibrary = remembered<{ saved: Record<string, string> }>("scenarios", { saved: {} });

/** Any other id is a bundled scenario's, and what is saved under it is a draft of that. */
export function isOwn(id: string): boolean {
  return id.startsWith("my-");
}

export function isListed(id: string): boolean {
  return Object.hasOwn(useLibrary.getState().saved, id);
}

/** The id under which a run's scenario is saved once it is edited. It is never that of a saved scenario. */
export function idForRun(run: string): string {
  let id = `my-${run}`;
  for (let count = 2; isListed(id); count += 1) id = `my-${run}-${count}`;

  return id;
}

export function isIdForRun(id: string, run: string): boolean {
  return id.startsWith(`my-${run}`);
}

export function isUnsavedIdForRun(id: string, run: string): boolean {
  return isIdForRun(id, run) && !isListed(id);
}

export function list(id: string, scenario: Scenario): void {
  const title = scenario.title || scenario.task.slice(0, TASK_AS_TITLE);
  if (useLibrary.getState().saved[id] !== title)
    useLibrary.setState(({ saved }) => ({ saved: { ...saved, [id]: title } }));
}

export function unlist(id: string): void {
  if (isListed(id)) useLibrary.setState(({ saved: { [id]: dropped, ...others } }) => ({ saved: others }));
}
