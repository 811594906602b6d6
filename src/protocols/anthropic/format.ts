// Writes a reply's schema in the part of JSON Schema that Anthropic takes.

import type { JsonObject } from "../../core/json";
import { mapSchemas } from "../../core/schema-dialects";
import { partsOf } from "../reply-schema";

/** These are refused. Leaving one out only allows more, and whoever asked still checks the reply. */
const BOUNDS = new Set([
  ...["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
  ...["minLength", "maxLength", "maxItems", "uniqueItems"],
]);

/** Every object must list all its keys. To close an open one would forbid replies that the schema allows. */
export function formatOf(schema: JsonObject): object | undefined {
  return partsOf(schema).some(isOpen) ? undefined : { type: "json_schema", schema: mapSchemas(schema, withoutBounds) };
}

function isOpen({ type, additionalProperties }: JsonObject): boolean {
  return [type].flat().includes("object") && additionalProperties !== false;
}

function withoutBounds(part: JsonObject): JsonObject {
  const kept = Object.fromEntries(Object.entries(part).filter(([keyword]) => !BOUNDS.has(keyword)));
  return typeof part.minItems === "number" ? { ...kept, minItems: Math.min(part.minItems, 1) } : kept;
}
