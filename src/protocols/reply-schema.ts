// What the protocols share in asking for structured output: when a request's schema is sent, and in which mode.

import { presetOf, type PresetName } from "../core/connection";
import { asObject, type JsonObject } from "../core/json";
import type { ModelRequest } from "../core/request";
import { mapSchemas } from "../core/schema-dialects";
import { isAdjusted, type Adjustment, type Wire } from "./wire";

/** A planner's prompt says in words what its schema says, and an answer is checked, so a request is of use without it. */
export const NO_SCHEMA: Adjustment = {
  name: "no-schema",
  cures: /response.format|json.?schema|structured.output|(text|output_config)\.format|grammar/i,
  isLastResort: true,
};

/** These may hold every reply to the schema's grammar, in which a model cannot call a tool, and not say so. */
const GRAMMAR_BOUND: (PresetName | undefined)[] = ["ollama", "llamacpp", "lmstudio", "vllm"];

/** It is tried before `NO_SCHEMA`, so that a judge or a planner on the same server keeps its schema. */
export const NO_SCHEMA_WITH_TOOLS: Adjustment = {
  ...NO_SCHEMA,
  name: "no-schema-with-tools",
  suits: (connection) => GRAMMAR_BOUND.includes(presetOf(connection)),
};

/** Those that OpenAI's strict mode is known to take. */
const STRICT_KEYWORDS = new Set([
  ...["type", "enum", "const", "anyOf", "$ref", "$defs", "title", "description"],
  ...["properties", "required", "additionalProperties", "items", "minItems", "maxItems"],
  ...["pattern", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
]);

export function schemaToSend({ schema, tools }: ModelRequest, wire: Wire): JsonObject | undefined {
  const isLeftOut = isAdjusted(wire, NO_SCHEMA) || (tools.length > 0 && isAdjusted(wire, NO_SCHEMA_WITH_TOOLS));
  return isLeftOut ? undefined : schema;
}

/**
 * Strict mode has no optional fields. To make them required would force a model to fill them in, so such a schema goes
 * as it is, without the mode. Local servers enforce it either way.
 */
export function openAiFormat(schema: JsonObject): { name: string; strict: boolean; schema: JsonObject } {
  const strict = schema.type === "object" && !schema.anyOf && partsOf(schema).every(isStrict);
  return { name: "reply", strict, schema };
}

function isStrict(part: JsonObject): boolean {
  const { type, items, properties, required, additionalProperties } = part;
  const types = [type].flat();
  const isRequired = (name: string): boolean => Array.isArray(required) && required.includes(name);

  if (!Object.keys(part).every((keyword) => STRICT_KEYWORDS.has(keyword))) return false;
  if (types.includes("array") && !items) return false;
  if (types.includes("object"))
    return additionalProperties === false && Object.keys(asObject(properties)).every(isRequired);

  return Boolean(type ?? part.anyOf ?? part.$ref);
}

/** The schema, and every schema within it. */
export function partsOf(schema: JsonObject): JsonObject[] {
  const parts: JsonObject[] = [];
  mapSchemas(schema, (part) => {
    parts.push(part);
    return part;
  });

  return parts;
}
