// Checks a call's arguments against a JSON Schema.

import { Validator, type OutputUnit } from "@cfworker/json-schema";
import type { JsonObject } from "./json";

const MAX_REASONS = 5;

/** Keywords whose errors only say that something beneath them failed. */
const CONTAINERS = new Set(["properties", "items", "prefixItems", "allOf", "$ref", "false"]);

const validators = new WeakMap<JsonObject, Validator>();

/** Why the arguments do not fit, if they do not. Throws if the schema itself is broken. */
export function schemaMismatch(args: JsonObject, schema: JsonObject): string | undefined {
  // The validator writes into its schema, so it gets a copy.
  const validator = validators.get(schema) ?? new Validator(structuredClone(schema), "2020-12", false);
  validators.set(schema, validator);

  const { errors } = validator.validate(args);
  return errors.length > 0 ? describe(errors) : undefined;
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
