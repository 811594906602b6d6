// Works out which entry of a list or a map became which, so that its comments can go with it.

import { diffArrays } from "diff";
import { canonical, type Json } from "../../core/json";

/** An entry to write. `from` is its place in the old collection, unless it is new. Only a map's have a key. */
export interface Pairing {
  value: Json;
  key?: string;
  from?: number;
}

/** An item that differs between the lists. Items of one `stretch` stand between the same unchanged neighbours. */
interface Stray {
  index: number;
  stretch: number;
}

/** These two keep the work on a very long list in proportion to its length. */
const MOST_EDITS = 1000;
const REACH = 50;

/** The share of its words that an item must keep, to be known again in another part of the list. */
const RECOGNISABLE = 0.5;
const WORD = /\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}_])+/gu;

/** In the new order. */
export function pairItems(before: Json[], after: Json[]): Pairing[] {
  const { origins, removed, added } = compare(before.map(canonical), after.map(canonical));
  const taken = new Set<number>();

  for (const { from, to } of likeliestFirst(describe(removed, before), describe(added, after))) {
    if (origins.has(to) || taken.has(from)) continue;

    origins.set(to, from);
    taken.add(from);
  }

  return after.map((value, index) => ({ value, from: origins.get(index) }));
}

/** In the old order, with each new key behind the one that it follows in `after`. */
export function pairFields(before: [string, Json | undefined][], after: Record<string, Json | undefined>): Pairing[] {
  const places = new Map(before.map(([key], index) => [key, index]));
  const dropped = new Map(before.filter(([key]) => !Object.hasOwn(after, key) || after[key] === undefined));

  /** A key that has gone was renamed if a new one has its value. Two flags or numbers may agree by chance. */
  function renamedFrom(value: Json): number | undefined {
    if (typeof value === "boolean" || typeof value === "number" || dropped.size > REACH) return undefined;

    const [key] = [...dropped].find(([, old]) => canonical(old) === canonical(value)) ?? [];
    return key !== undefined && dropped.delete(key) ? places.get(key) : undefined;
  }

  let place = -1;
  const placed = Object.entries(after).flatMap(([key, value]) => {
    if (value === undefined) return [];

    const from = places.get(key) ?? renamedFrom(value);
    place = from ?? Math.floor(place) + 0.5;
    return [{ key, value, from, place }];
  });

  return placed.sort((a, b) => a.place - b.place);
}

/** `origins` maps the new index of each item that stayed to its old one. */
function compare(
  before: string[],
  after: string[],
): { origins: Map<number, number>; removed: Stray[]; added: Stray[] } {
  const changes = diffArrays(before, after, { maxEditLength: MOST_EDITS }) ?? [
    { count: before.length, removed: true, added: false },
    { count: after.length, removed: false, added: true },
  ];

  const origins = new Map<number, number>();
  const removed: Stray[] = [];
  const added: Stray[] = [];

  for (const change of changes) {
    for (let left = change.count; left > 0; left -= 1) {
      const stretch = origins.size;
      if (change.removed) removed.push({ index: stretch + removed.length, stretch });
      else if (change.added) added.push({ index: stretch + added.length, stretch });
      else origins.set(stretch + added.length, stretch + removed.length);
    }
  }

  return { origins, removed, added };
}

type Described = Stray & { json: string; words: Set<string> };

function describe(strays: Stray[], items: Json[]): Described[] {
  return strays.map((stray) => {
    const item = items[stray.index];
    return { ...stray, json: canonical(item), words: new Set(wordsOf(item)) };
  });
}

/** Keys are left out, since the items of a list mostly have the same ones. */
function wordsOf(value: Json | undefined): string[] {
  return typeof value === "object" && value ? Object.values(value).flatMap(wordsOf) : (String(value).match(WORD) ?? []);
}

function likeliestFirst(removed: Described[], added: Described[]): { from: number; to: number }[] {
  const candidates = added.flatMap((now, rank) =>
    removed.slice(Math.max(0, rank - REACH), rank + REACH).flatMap((old) => {
      const score = old.json === now.json ? 2 : sharedPart(old.words, now.words);
      const isPossible = score >= RECOGNISABLE || old.stretch === now.stretch;

      return isPossible ? [{ from: old.index, to: now.index, score }] : [];
    }),
  );

  return candidates.sort((a, b) => b.score - a.score || Math.abs(a.from - a.to) - Math.abs(b.from - b.to));
}

function sharedPart(a: Set<string>, b: Set<string>): number {
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared / Math.max(1, a.size + b.size - shared);
}
