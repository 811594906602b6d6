// Checks a value against a user's JSON Schema, without letting the schema hold up this thread.

import { mayBeSlow, schemaMismatch } from "../core/arguments";
import type { Json, JsonObject } from "../core/json";

export type RunSandboxed = (body: string, scope: JsonObject) => Promise<Json | undefined>;

/** Loading the validator must not use up a deadline that was chosen for a quick tool. */
export const SHORTEST_DEADLINE_MS = 1000;

/** Nothing can interrupt a regular expression on this thread, so a schema that may be slow is checked in the sandbox. */
export async function mismatchOf(value: Json, schema: JsonObject, run: RunSandboxed): Promise<string | undefined> {
  if (!mayBeSlow(schema)) return schemaMismatch(value, schema);

  const { default: validator } = await import("../core/arguments?bundle");
  const reasons = await run(`${validator}; return bundle.schemaMismatch(value, schema);`, { value, schema });
  return reasons as string | undefined;
}
