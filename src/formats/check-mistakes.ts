// Finds the patterns and schemas in a scenario that could check nothing. A validator skips a keyword that it does not
// know, so a misspelt one would pass every answer.

import { dereference, format, schemaArrayKeyword, schemaKeyword, schemaMapKeyword } from "@cfworker/json-schema";
import * as z from "zod";
import { isObject, type Json, type JsonObject } from "../core/json";
import { nearest } from "../core/nearest";
import { patternFlaw } from "../core/patterns";
import { problemOf } from "../core/problem";
import type { Scenario } from "../core/scenario";
import { VARIABLE } from "../core/variables";
import type { Mistake } from "./document";
import type { Path } from "./yaml";

const TYPES = ["object", "array", "string", "number", "integer", "boolean", "null"];
/** Those that the validator checks, and OpenAPI's, which only say how a value is stored. */
const FORMATS = [...Object.keys(format), "int32", "int64", "float", "double", "byte", "binary", "password"];

const each = (keywords: string, shape: z.ZodType): [string, z.ZodType][] =>
  keywords.split(" ").map((keyword) => [keyword, shape]);

/** What the keywords that hold no schema may hold. */
const SHAPES = new Map([
  ...each("$schema $id $ref $anchor $comment title description format pattern", z.string()),
  ...each("contentEncoding contentMediaType", z.string()),
  ...each("minLength maxLength minItems maxItems minContains maxContains minProperties maxProperties", z.int().min(0)),
  ...each("minimum maximum multipleOf", z.number()),
  ...each("exclusiveMinimum exclusiveMaximum", z.union([z.number(), z.boolean()], "expected a number")),
  ...each("uniqueItems nullable deprecated readOnly writeOnly", z.boolean()),
  ...each("required propertyOrdering", z.array(z.string())),
  ...each("dependentRequired", z.record(z.string(), z.array(z.string()))),
  ...each("enum examples", z.array(z.unknown())),
  ...each("type const default example discriminator", z.unknown()),
]);

const KEYWORDS = [...SHAPES.keys(), ...Object.keys({ ...schemaKeyword, ...schemaArrayKeyword, ...schemaMapKeyword })];

export function checkMistakes({ expect, output }: Pick<Scenario, "expect" | "output">): Mistake[] {
  const patterns = expect?.answerMatches ?? [];
  const path = ["expect", "answerMatches"];

  // A digit can stand wherever a variable can: as a text, in a class, or as a count.
  const ofPatterns = [patterns]
    .flat()
    .flatMap((pattern, at) =>
      patternMistakes(pattern.replace(VARIABLE, "1"), Array.isArray(patterns) ? [...path, at] : path),
    );

  return [...ofPatterns, ...(output ? outputMistakes(output.schema, ["output", "schema"]) : [])];
}

function patternMistakes(pattern: string, path: Path): Mistake[] {
  const reason = patternFlaw(pattern);
  return reason ? [{ path, reason }] : [];
}

function outputMistakes(schema: JsonObject, path: Path): Mistake[] {
  const mistakes = schemaMistakes(schema, path);
  return mistakes.length > 0 ? mistakes : referenceMistakes(schema, path);
}

function schemaMistakes(schema: Json, path: Path): Mistake[] {
  if (typeof schema === "boolean") return [];
  if (!isObject(schema)) return [{ path, reason: "expected a schema, such as { type: string }" }];

  return Object.entries(schema).flatMap(([keyword, value]) =>
    keyword.startsWith("x-") ? [] : keywordMistakes(keyword, value, [...path, keyword]),
  );
}

function keywordMistakes(keyword: string, value: Json, path: Path): Mistake[] {
  if (!KEYWORDS.includes(keyword)) return [unknownKeyword(keyword, path)];
  if (keyword === "type") return typeMistakes(value, path);
  if (keyword === "pattern" && typeof value === "string") return patternMistakes(value, path);
  if (keyword === "format" && typeof value === "string" && !FORMATS.includes(value))
    return [{ path, name: value, valid: FORMATS }];

  const shape = SHAPES.get(keyword);
  if (!shape) return nestedMistakes(keyword, value, path);

  const issue = shape.safeParse(value).error?.issues[0];
  return issue ? [{ path, reason: issue.message.replace(/^Invalid input: /, "") }] : [];
}

function unknownKeyword(name: string, path: Path): Mistake {
  if (nearest(name, KEYWORDS)) return { path, name, valid: KEYWORDS };
  return { path, reason: "JSON Schema has no such keyword. An object's fields go under properties" };
}

function typeMistakes(value: Json, path: Path): Mistake[] {
  return (Array.isArray(value) ? value : [value]).flatMap((type): Mistake[] => {
    if (typeof type !== "string") return [{ path, reason: 'expected the name of a type. Write "null" in quotes' }];
    return TYPES.includes(type) ? [] : [{ path, name: type, valid: TYPES }];
  });
}

function nestedMistakes(keyword: string, value: Json, path: Path): Mistake[] {
  if (keyword in schemaMapKeyword) {
    if (!isObject(value)) return [{ path, reason: "expected a map of schemas" }];

    return Object.entries(value).flatMap(([name, schema]) => [
      ...(keyword === "patternProperties" ? patternMistakes(name, [...path, name]) : []),
      ...schemaMistakes(schema, [...path, name]),
    ]);
  }

  if (keyword in schemaArrayKeyword && Array.isArray(value))
    return value.flatMap((schema, at) => schemaMistakes(schema, [...path, at]));

  return keyword in schemaKeyword ? schemaMistakes(value, path) : [{ path, reason: "expected a list of schemas" }];
}

function referenceMistakes(schema: JsonObject, path: Path): Mistake[] {
  try {
    const parts = dereference(structuredClone(schema));
    const lost = Object.values(parts)
      .filter((part) => typeof part === "object")
      .find(({ __absolute_ref__: target }) => target !== undefined && !(target in parts));

    return lost ? [{ path, reason: `the $ref "${lost.$ref}" leads to nothing in this schema` }] : [];
  } catch (error) {
    return [{ path, reason: problemOf(error).message }];
  }
}
