// Keeps a variable as it was written. Read as numbers, `007` and `1.50` would reach a prompt as 7 and 1.5.
//
// A document is read twice: as usual, and "spelt", with each such number as its text. Variables come from the second.

import { isInexact } from "../core/exact-numbers";
import { asObject, asObjects, isObject, JSON_STRING, type Json, type JsonObject } from "../core/json";

const JSON_NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/;
const WHOLE_JSON_NUMBER = new RegExp(`^${JSON_NUMBER.source}$`);
const JSON_TOKEN = new RegExp(`${JSON_STRING.source}|${JSON_NUMBER.source}`, "g");

/** The text has to be valid JSON. */
export function speltJson(text: string): Json {
  const isKept = (token: string): boolean => token.startsWith('"') || String(Number(token)) === token;
  return JSON.parse(text.replace(JSON_TOKEN, (token) => (isKept(token) ? token : `"${token}"`))) as Json;
}

export function asSpelt(vars: JsonObject, spelt: unknown): JsonObject {
  const entries = Object.entries(vars).map(([name, value]): [string, Json] => {
    const written = asObject(spelt)[name] ?? value;
    return [name, typeof value === "number" ? written : withinData(value, written)];
  });

  return Object.fromEntries(entries);
}

/** Inside a list or an object, 1.50 is data and stays a number. Only what JSON cannot say becomes text. */
function withinData(value: Json, spelt: Json | undefined): Json {
  if (typeof value === "number" && typeof spelt === "string")
    return WHOLE_JSON_NUMBER.test(spelt) && !isInexact(spelt) ? value : spelt;
  if (Array.isArray(value) && Array.isArray(spelt)) return value.map((each, index) => withinData(each, spelt[index]));
  if (!isObject(value) || !isObject(spelt)) return value;

  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, withinData(each, spelt[key])]));
}

/** A scenario or an experiment, with its `vars` and `cases` as they were written. */
export function withSpeltVariables(data: unknown, readSpelt: () => unknown): unknown {
  const { vars, cases, scenarios } = asObject(data);
  const variables = [vars, cases, ...asObjects(scenarios).map((each) => each.vars)];

  return holdsNumber(variables) ? respelt(asObject(data), asObject(readSpelt())) : data;
}

/** What holds none need not be read twice. */
export function holdsNumber(value: unknown): boolean {
  return typeof value === "object" && value !== null
    ? Object.values(value).some(holdsNumber)
    : typeof value === "number";
}

function respelt(data: JsonObject, written: JsonObject): JsonObject {
  const { vars, cases, scenarios } = data;
  const at = (list: unknown, index: number): unknown => (Array.isArray(list) ? list[index] : undefined);
  const row = (each: Json, twin: unknown): Json => (isObject(each) ? asSpelt(each, twin) : each);
  const scenario = (each: Json, twin: unknown): Json =>
    isObject(each) && each.vars ? { ...each, vars: row(each.vars, asObject(twin).vars) } : each;

  return {
    ...data,
    ...(vars && { vars: row(vars, written.vars) }),
    ...(Array.isArray(cases) && { cases: cases.map((each, index) => row(each, at(written.cases, index))) }),
    ...(Array.isArray(scenarios) && {
      scenarios: scenarios.map((each, index) => scenario(each, at(written.scenarios, index))),
    }),
  };
}
