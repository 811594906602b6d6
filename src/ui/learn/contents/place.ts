// Where a learner is: in one lesson, and on the path through all of them.

import type { Destination } from "../../app/route";
import { remembered } from "../../controls/remembered";
import type { Progress } from "../state";

/** The lesson of the path that was open last. */
export const useLatest = remembered<{ name?: string }>("latestLesson", {});

export function markLatest(name: string): void {
  useLatest.setState({ name });
}

/** A lesson's question and its exercise are a page each. */
export function pagesIn(steps: number): number {
  return steps + 2;
}

/** A finished lesson is read again from its start. */
export function pageToOpen({ page = 1, isSolved }: Progress = {}): number {
  return isSolved ? 1 : page;
}

export function destinationIn(name: string, progress?: Progress): Destination {
  return { screen: "learn", path: [name, String(pageToOpen(progress))] };
}

/** The latest lesson, or the first after it that is not finished. There is none once all are finished. */
export function nextOnPath(
  names: string[],
  progress: Record<string, Progress | undefined>,
  latest = names.findLast((name) => progress[name]),
): string | undefined {
  const from = Math.max(0, names.indexOf(latest ?? ""));
  return [...names.slice(from), ...names.slice(0, from)].find((name) => !progress[name]?.isSolved);
}
