// Where on the timeline an event lies, from 0 to 1, and which part of that is in view.

import type { Check } from "../core/checks";
import type { Dated } from "../journal/dated";

export type AxisName = "byStep" | "byTime";

export interface Axis {
  name: AxisName;
  /** In moments or in milliseconds. */
  length: number;
  placeOf(seq: number): number;
}

export interface Zoom {
  from: number;
  size: number;
}

interface Course {
  last: number;
  events: Record<number, { at: number }>;
  moments: readonly Dated[];
  checks?: Check[];
  momentAt(seq: number): number;
}

export const WHOLE: Zoom = { from: 0, size: 1 };

/** Keeps the first few spans of a live run from filling the whole width. */
const LEAST_STEPS = 12;
/** Checks come last, and their mark needs this share of the run's length for its label. */
const ROOM_FOR_CHECKS = 0.1;
const CLOSEST = 1e-6;

export function axisOf(course: Course, name: AxisName): Axis {
  const { last, events, moments, checks } = course;
  const stretch = checks ? 1 + ROOM_FOR_CHECKS : 1;
  const length =
    name === "byStep"
      ? Math.max(LEAST_STEPS, (moments.length - 1) * stretch)
      : Math.max(1, (events[last]?.at ?? 0) * stretch);
  const valueOf = (seq: number): number => (name === "byStep" ? course.momentAt(seq) : (events[seq]?.at ?? 0));

  return { name, length, placeOf: (seq) => valueOf(seq) / length };
}

export function panned({ size }: Zoom, from: number): Zoom {
  return { size, from: Math.min(1 - size, Math.max(0, from)) };
}

/** `anchor` stays where it is on the screen. */
export function zoomed(zoom: Zoom, factor: number, anchor: number): Zoom {
  const size = Math.min(1, Math.max(CLOSEST, zoom.size * factor));
  return panned({ from: 0, size }, anchor - ((anchor - zoom.from) * size) / zoom.size);
}

/** The first index from `start` at which `isPast` holds, given that it holds from there on. */
export function firstWhere<Item>(items: readonly Item[], isPast: (item: Item) => boolean, start = 0): number {
  let low = start;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isPast(items[middle] as Item)) high = middle;
    else low = middle + 1;
  }

  return low;
}
