// The state that a run's code tools share, and how a call's changes to it are written down and made again.

import { isObject, sameJson, type Json, type JsonObject } from "./json";

export const STATE_LIMITS = { characters: 200_000, depth: 100 };

/** Shorter texts are written whole. Only so short a value is kept beside the one that replaced it. */
const SHORT_TEXT = 80;

type Path = (string | number)[];

export type StateChange =
  /** `was` is the old value, for the page, if that was a short and plain one. */
  | { kind: "set"; path: Path; value: Json; was?: Json }
  | { kind: "delete"; path: Path }
  /** As a list's `splice`. */
  | { kind: "splice"; path: Path; at: number; removed: number; added: Json[] }
  | { kind: "push"; path: Path; added: Json[] }
  | { kind: "append"; path: Path; text: string };

/** As little as will do, so that a list or a text which grows with every call is not written out each time. */
export function stateChanges(before: Json | undefined, after: Json, path: Path = []): StateChange[] {
  if (before === after) return [];
  if (Array.isArray(before) && Array.isArray(after)) return listChanges(before, after, path);
  if (isObject(before) && isObject(after)) return objectChanges(before, after, path);

  const isLong = typeof before === "string" && before.length > SHORT_TEXT;
  if (isLong && typeof after === "string" && after.startsWith(before))
    return [{ kind: "append", path, text: after.slice(before.length) }];

  const isPlain = before !== undefined && !isLong && (before === null || typeof before !== "object");
  return [{ kind: "set", path, value: after, ...(isPlain && { was: before }) }];
}

/** Code can see the order of keys. One that has moved is deleted and set again, which puts it at the end. */
function objectChanges(before: JsonObject, after: JsonObject, path: Path): StateChange[] {
  const keys = Object.keys(after);
  const unmoved = unmovedKeys(before, after);

  return [
    ...Object.keys(before).flatMap((key): StateChange[] =>
      unmoved.has(key) ? [] : [{ kind: "delete", path: [...path, key] }],
    ),
    ...keys.flatMap((key) =>
      stateChanges(unmoved.has(key) ? before[key] : undefined, after[key] as Json, [...path, key]),
    ),
  ];
}

function unmovedKeys(before: JsonObject, after: JsonObject): Set<string> {
  // JavaScript keeps whole numbers first and in order, wherever they were put.
  const isNumber = (key: string): boolean => /^(0|[1-9]\d{0,8})$/.test(key);
  const named = Object.keys(after).filter((key) => !isNumber(key));
  let next = 0;

  return new Set(
    Object.keys(before).filter((key) => (isNumber(key) ? key in after : key === named[next] && (next += 1))),
  );
}

function listChanges(before: Json[], after: Json[], path: Path): StateChange[] {
  const splice = (at: number, removed: number, added: Json[]): StateChange[] =>
    removed + added.length > 0 ? [{ kind: "splice", path, at, removed, added }] : [];

  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && sameJson(before[start], after[start])) start += 1;
  let end = 0;
  while (start + end < shorter && sameJson(before.at(-1 - end), after.at(-1 - end))) end += 1;

  const [old, now] = [before.slice(start, before.length - end), after.slice(start, after.length - end)];
  if (start === before.length && now.length > 0) return [{ kind: "push", path, added: now }];
  if (old.length !== now.length) return splice(start, old.length, now);

  const hasRolled = old.length > 1 && sameJson(old.slice(1), now.slice(0, -1));
  if (hasRolled) return [...splice(start, 1, []), ...splice(start + now.length - 1, 0, now.slice(-1))];

  return now.flatMap((item, index) => stateChanges(old[index], item, [...path, start + index]));
}

/** Changes `state` in place. A change that has no place in it, as in a file that was edited by hand, is passed over. */
export function applyStateChanges(state: JsonObject, changes: readonly StateChange[]): void {
  for (const change of structuredClone(changes)) {
    const owner = change.path.slice(0, -1).reduce(childOf, state);
    const key = change.path.at(-1);
    if (key === undefined || typeof owner !== "object" || owner === null) continue;

    const value = valueAfter(change, childOf(owner, key));
    // Defined and not assigned, so that "__proto__" is a key like any other.
    if (value === undefined) Reflect.deleteProperty(owner, key);
    else Reflect.defineProperty(owner, key, { value, writable: true, enumerable: true, configurable: true });
  }
}

function childOf(owner: Json | undefined, key: string | number): Json | undefined {
  const isContainer = typeof owner === "object" && owner !== null;
  return isContainer && Object.hasOwn(owner, key) ? (owner as JsonObject)[key] : undefined;
}

function valueAfter(change: StateChange, old: Json | undefined): Json | undefined {
  switch (change.kind) {
    case "set":
      return change.value;
    case "delete":
      return undefined;
    case "append":
      return typeof old === "string" ? old + change.text : old;
    case "push":
      return Array.isArray(old) ? old.concat(change.added) : old;
    case "splice":
      return Array.isArray(old)
        ? old.slice(0, change.at).concat(change.added, old.slice(change.at + change.removed))
        : old;
  }
}

/** As code would name it, such as `state.orders[0]["unit price"]`. */
export function statePath(path: Path): string {
  const parts = path.map((key) => (/^[\p{L}_$][\p{L}\d_$]*$/u.test(`${key}`) ? `.${key}` : `[${JSON.stringify(key)}]`));
  return `state${parts.join("")}`;
}
