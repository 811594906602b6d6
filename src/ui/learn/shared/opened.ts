// The lessons that were opened from files and links, kept in the browser, and the name that each one's progress has.

import type { Words } from "../../../core/words";
import { remembered } from "../../controls/remembered";

export interface OpenedLesson {
  name: string;
  /** A link's payload, which holds the whole lesson. */
  link: string;
  title: Words;
  goal: Words;
  pages: number;
  openedAt: number;
}

type ByName = Record<string, OpenedLesson | undefined>;

/** In characters. Local storage holds about five million, and typed work needs its share. */
const MOST_FOR_ONE = 200_000;
const MOST_FOR_ALL = 1_000_000;
const CHECKSUM_LENGTH = 8;

/** A field for each lesson, so that two tabs can each add one. */
export const useOpened = remembered<ByName>("openedLessons", {});

/** By a link's checksum, the digest of the first link that had it. It outlasts the list, as progress does. */
const useClaims = remembered<Record<string, string | undefined>>("lessonNames", {});

/** A lesson is named by its link's checksum. That is short enough to be shared, so a latecomer takes its digest. */
export function claimName(digest: string): string {
  const checksum = digest.slice(0, CHECKSUM_LENGTH);
  useClaims.setState((claims) => ({ [checksum]: claims[checksum] ?? digest }));

  return `shared.${useClaims.getState()[checksum] === digest ? checksum : digest}`;
}

export function canKeep(lesson: OpenedLesson): boolean {
  return sizeOf(lesson) <= MOST_FOR_ONE;
}

/** Those that were opened longest ago make room for it. */
export function keep(lesson: OpenedLesson): void {
  if (!canKeep(lesson)) return;

  useOpened.setState((all) => {
    const others = latestFirst({ ...all, [lesson.name]: undefined });
    let room = MOST_FOR_ALL - sizeOf(lesson);
    const dropped = others.filter((each) => (room -= sizeOf(each)) < 0);

    return { ...Object.fromEntries(dropped.map(({ name }) => [name, undefined])), [lesson.name]: lesson };
  });
}

export function forget(name: string): void {
  useOpened.setState({ [name]: undefined });
}

export function latestFirst(all: ByName): OpenedLesson[] {
  return Object.values(all)
    .filter((lesson) => lesson !== undefined)
    .sort((a, b) => b.openedAt - a.openedAt);
}

function sizeOf(lesson: OpenedLesson): number {
  return JSON.stringify(lesson).length;
}
