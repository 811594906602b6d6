// What the user has typed and not yet applied, filed under the scenario or run that it was typed for.
// It outlasts a closed dialog, Back and a reload, and goes when its owner is deleted.

import { remembered } from "../controls/remembered";
import { isUnsavedIdForRun } from "./library";

const store = (name: string): ReturnType<typeof remembered<Record<string, unknown>>> =>
  remembered(name, {}, { isWork: true });

const STORES = {
  /** By scenario: files in the editor, the scenario's YAML, tools and checks. */
  typing: store("typing"),
  yaml: store("yaml"),
  tools: store("tools"),
  checks: store("checks"),
  /** By run: replies, edited results and answers. By scenario: a message for its agent, and deleted tools. */
  replies: store("replies"),
};

export type UnfinishedName = keyof typeof STORES;

/** A value and its setter, which is given the latest value that any tab has stored. */
export type Unfinished<Value> = [Value | undefined, (change: (latest: Value | undefined) => Value | undefined) => void];

export function useUnfinishedOf<Value>(name: UnfinishedName, owner: string): Unfinished<Value> {
  const useStore = STORES[name];
  const value = useStore((all) => all[owner]) as Value | undefined;

  return [value, (change) => changeUnfinished(name, owner, change)];
}

export function unfinishedOf<Value>(name: UnfinishedName, owner: string): Value | undefined {
  return STORES[name].getState()[owner] as Value | undefined;
}

export function changeUnfinished<Value>(
  name: UnfinishedName,
  owner: string,
  change: (latest: Value | undefined) => Value | undefined,
): void {
  STORES[name].setState((all) => ({ [owner]: change(all[owner] as Value | undefined) }));
}

export function moveUnfinished(from: string, to: string): void {
  for (const each of holding(from)) each.setState((all) => ({ [from]: undefined, [to]: all[to] ?? all[from] }));
}

export function forgetUnfinished(owner: string): void {
  for (const each of holding(owner)) each.setState({ [owner]: undefined });
}

/** An experiment files what is typed for each of its scenarios under its own id, a slash and the scenario's place. */
export function forgetUnfinishedWithin(experiment: string): void {
  for (const owner of owners().filter((each) => each.startsWith(`${experiment}/`))) forgetUnfinished(owner);
}

/** What is typed for a run's own scenario may be filed under an earlier id, as copies are saved and deleted. */
export function unsavedOwnersFor(run: string): string[] {
  return owners().filter((owner) => isUnsavedIdForRun(owner, run));
}

function owners(): string[] {
  return Object.values(STORES).flatMap((each) => Object.keys(each.getState()));
}

function holding(owner: string): (typeof STORES)[UnfinishedName][] {
  return Object.values(STORES).filter((each) => each.getState()[owner] !== undefined);
}
