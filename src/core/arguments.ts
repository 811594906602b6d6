// Checks a value, such as a call's arguments, against a JSON Schema.

import { Validator, type OutputUnit } from "@cfworker/json-schema";
import { asObject, type Json, type JsonObject } from "./json";
import { mapSchemas, standardised } from "./schema-dialects";

const MAX_REASONS = 5;

/** Keywords whose errors only say that something beneath them failed. */
const CONTAINERS = new Set(["properties", "items", "prefixItems", "allOf", "$ref", "false"]);

const validators = new WeakMap<JsonObject, Validator>();

/** Why the value does not fit, if it does not. Throws if the schema itself is broken. */
export function schemaMismatch(value: Json, schema: JsonObject): string | undefined {
  const validator = validators.get(schema) ?? new Validator(standardised(schema), "2020-12", false);
  validators.set(schema, validator);

  const { errors } = validator.validate(value);
  return errors.length > 0 ? describe(errors) : undefined;
}

const slowness = new WeakMap<JsonObject, boolean>();

/** Whether checking could take without end: these keywords run regular expressions, or recurse. */
export function mayBeSlow(schema: JsonObject): boolean {
  const isSlow = slowness.get(schema) ?? /"(pattern|format|\$ref)":"|"patternProperties":/.test(JSON.stringify(schema));
  slowness.set(schema, isSlow);

  return isSlow;
}

/** For a thread with no deadline. It lacks the patterns that may backtrack, so it refuses only what the whole would. */
export function quickPartOf(schema: JsonObject): JsonObject {
  let hasLost = false;
  const quick = mapSchemas(schema, (each) => {
    const kept = Object.entries(each).filter(([keyword, value]) => !mayBacktrack(keyword, value));
    hasLost ||= kept.length < Object.keys(each).length;
    return Object.fromEntries(kept);
  });

  // Under these keywords, a looser part can make the whole stricter.
  return hasLost && /"(oneOf|not|if|patternProperties)":/.test(JSON.stringify(schema)) ? {} : quick;
}

function mayBacktrack(keyword: string, value: Json): boolean {
  if (keyword === "pattern") return typeof value === "string" && !isLinear(value);
  if (keyword === "patternProperties") return !Object.keys(asObject(value)).every(isLinear);

  return keyword === "format" && value === "url";
}

/** Anchored, with no groups or choices and at most one repeat of varying length. */
function isLinear(pattern: string): boolean {
  const structure = pattern.replace(/\\[^]|\[(?:\\[^]|[^\]\\])*\]/g, "x");
  return /^\^[^(|]*$/.test(structure) && (structure.match(/[*+?]|,\d*\}/g)?.length ?? 0) <= 1;
}

function describe(errors: OutputUnit[]): string {
  const causes = errors.filter(({ keyword }) => !CONTAINERS.has(keyword));

  return (causes.length > 0 ? causes : errors)
    .slice(0, MAX_REASONS)
    .map(({ instanceLocation, error }) => {
      const field = decodeURI(instanceLocation).slice("#/".length);
      return field ? `${field}: ${error}` : error;
    })
    .join(" ");
}
