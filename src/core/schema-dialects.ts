// Respells a schema from OpenAPI 3.0, or with a pattern from another language, as the JSON Schema that it means.

import { ignoredKeyword, schemaArrayKeyword, schemaMapKeyword } from "@cfworker/json-schema";
import { isObject, type Json, type JsonObject } from "./json";

/** A Unicode escape, any other escape, a character class, a count, or a bracket that stands for itself. */
const PATTERN_PIECE = /\\[pPu]\{[^}]*\}|\\[^]|\[(?:\\[^]|[^\]\\])*\]|\{\d+(?:,\d*)?\}|[{}\]]/g;
/** Inside a class: a set such as `\w` with the hyphens beside it, or any other escape. */
const CLASS_PIECE = /-?\\(?:[dswDSW]|[pP]\{[^}]*\})-?|\\[^]/g;
const NEEDLESS_ESCAPE = /^\\[^A-Za-z\d^$\\.*+?()[\]{}|/]$/;

const MAY_REFUSE_NULL = ["$ref", "allOf", "anyOf", "oneOf", "const"];

export function standardised(schema: JsonObject): JsonObject {
  return mapSchemas(schema, (each) => withNull(withExclusiveBounds(withUnicodePatterns(each))));
}

/** A copy in which every schema, from the innermost out, has been through `change`. */
export function mapSchemas(schema: JsonObject, change: (schema: JsonObject) => JsonObject): JsonObject {
  const visit = (value: Json): Json => (isObject(value) ? mapSchemas(value, change) : value);

  const entries = Object.entries(schema).map(([keyword, value]): [string, Json] => {
    if (Array.isArray(value) && Object.hasOwn(schemaArrayKeyword, keyword)) return [keyword, value.map(visit)];
    if (isObject(value) && Object.hasOwn(schemaMapKeyword, keyword)) {
      return [keyword, Object.fromEntries(Object.entries(value).map(([name, each]) => [name, visit(each)]))];
    }
    // A `$ref` may point under any other keyword, as OpenAPI's do under `components`.
    return [keyword, Object.hasOwn(ignoredKeyword, keyword) ? structuredClone(value) : visit(value)];
  });

  return change(Object.fromEntries(entries));
}

function withNull(schema: JsonObject): JsonObject {
  if (schema.nullable !== true) return schema;

  const { type, enum: choices } = schema;
  const entries = Object.entries(schema);
  const refusing = entries.filter(([keyword]) => MAY_REFUSE_NULL.includes(keyword));

  // The rest stays where it is, since a `$ref` may point into it.
  return {
    ...Object.fromEntries(entries.filter((entry) => !refusing.includes(entry))),
    ...(type !== undefined && { type: [type, "null"].flat() }),
    ...(Array.isArray(choices) && { enum: [...choices, null] }),
    ...(refusing.length > 0 && { anyOf: [{ type: "null" }, Object.fromEntries(refusing)] }),
  };
}

/** OpenAPI 3.0 writes `minimum: 0, exclusiveMinimum: true` for `exclusiveMinimum: 0`. */
function withExclusiveBounds(schema: JsonObject): JsonObject {
  const result = { ...schema };

  for (const [bound, exclusive] of [
    ["minimum", "exclusiveMinimum"],
    ["maximum", "exclusiveMaximum"],
  ] as const) {
    if (typeof schema[exclusive] !== "boolean") continue;

    if (schema[exclusive] && schema[bound] !== undefined) result[exclusive] = schema[bound];
    else delete result[exclusive];
  }

  return result;
}

function withUnicodePatterns(schema: JsonObject): JsonObject {
  const { pattern, patternProperties } = schema;
  const named = isObject(patternProperties) ? Object.entries(patternProperties) : undefined;

  return {
    ...schema,
    ...(typeof pattern === "string" && { pattern: forUnicodeFlag(pattern) }),
    ...(named && { patternProperties: Object.fromEntries(named.map(([each, rule]) => [forUnicodeFlag(each), rule])) }),
  };
}

/** The validator sets the `u` flag, which refuses `\-`, `[\w-.]` and a lone brace. Other languages take them all. */
export function forUnicodeFlag(pattern: string): string {
  return pattern.replace(PATTERN_PIECE, (piece) => {
    if (piece.startsWith("[")) return `[${piece.slice(1, -1).replace(CLASS_PIECE, inClass)}]`;
    return piece.length === 1 ? `\\${piece}` : NEEDLESS_ESCAPE.test(piece) ? piece.slice(1) : piece;
  });
}

function inClass(piece: string): string {
  if (/\\[dswpDSWP]/.test(piece)) return piece.replaceAll("-", "\\-");
  return NEEDLESS_ESCAPE.test(piece) && piece !== "\\-" ? piece.slice(1) : piece;
}
