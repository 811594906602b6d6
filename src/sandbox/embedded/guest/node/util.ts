// node:util, and the deep comparison behind node:assert. Imported before the assert package, which reads both.

import comparisons from "assert/build/internal/util/comparisons";
import { format, formatWithOptions, inspect, stripVTControlCharacters } from "node-inspect-extracted";
import polyfill from "util";
import { lacking } from "../unsupported";

/** The package compares enumerable properties only, so it would call any two URLs equal, and any two causes. */
for (const name of ["isDeepEqual", "isDeepStrictEqual"] as const) {
  const looksEqual = comparisons[name];
  const isEqual = (a: unknown, b: unknown): boolean => {
    // The package's loose comparison fails on NaN, where its strict one does not.
    if (!looksEqual(a, b) && (name === "isDeepStrictEqual" || !comparisons.isDeepStrictEqual(a, b))) return false;

    const left = hiddenParts(a);
    const right = hiddenParts(b);
    return (
      left.length === right.length &&
      left.every(([place, part]) => {
        const index = right.findIndex(([otherPlace, other]) => place === otherPlace && isEqual(part, other));
        return index >= 0 && right.splice(index, 1).length > 0;
      })
    );
  };
  comparisons[name] = isEqual;
}

type Part = [place: string, value: unknown];

function hiddenParts(value: unknown, place = "", ancestors = new Set<unknown>(), parts: Part[] = []): Part[] {
  if (typeof value !== "object" || value === null || ancestors.has(value) || ArrayBuffer.isView(value)) return parts;

  if (value instanceof URL || value instanceof URLSearchParams) parts.push([place, String(value)]);
  if (value instanceof Error && "cause" in value && value.cause !== value) parts.push([`${place}.cause`, value.cause]);
  if (value instanceof AggregateError) parts.push([`${place}.errors`, value.errors]);
  if (value instanceof RegExp) parts.push([place, value.lastIndex]);

  ancestors.add(value);
  for (const [key, child] of childrenOf(value)) {
    if (typeof child === "object") hiddenParts(child, `${place}/${key}`, ancestors, parts);
  }
  ancestors.delete(value);

  return parts;
}

function childrenOf(value: object): Part[] {
  if (value instanceof Set) return [...(value as Set<unknown>)].map((member) => ["member", member]);
  if (!(value instanceof Map)) return Object.entries(value);

  return [...(value as Map<unknown, unknown>)].map((entry) => [
    typeof entry[0] === "object" ? "entry" : String(entry[0]),
    entry,
  ]);
}

const CUSTOM_PROMISIFY = Symbol.for("nodejs.util.promisify.custom");
const { promisify } = polyfill;

export const util = Object.assign(
  polyfill,
  lacking("util.", "parseArgs parseEnv styleText MIMEType getSystemErrorName"),
  {
    format,
    formatWithOptions,
    inspect,
    stripVTControlCharacters,
    TextDecoder,
    TextEncoder,
    isDeepStrictEqual: comparisons.isDeepStrictEqual,
    promisify: Object.assign(
      (original: () => void) => (Reflect.get(Object(original), CUSTOM_PROMISIFY) as unknown) ?? promisify(original),
      { custom: CUSTOM_PROMISIFY },
    ),
  },
);
