// Reads a YAML or JSON document against a schema, and reports a mistake with its line and field.

import { stringify } from "yaml";
import type * as z from "zod";
import { isObject, parseJson, pretty } from "../core/json";
import { nearest } from "../core/nearest";
import { MAX_DEPTH, nestsBeyond } from "../core/nesting";
import { ProblemError, type Problem } from "../core/problem";
import { changedNumber } from "./numbers";
import { problem } from "./problems";
import { speltJson, withSpeltVariables } from "./spelling";
import { checkSize, tidied, withinSize } from "./text";
import { fromYaml, lineOf, type Path } from "./yaml";

/** The YAML writer overflows a Worker's stack long before its reader does. What is deeper is written as JSON. */
export const DEEPEST_YAML = 100;

/** A mistake that a schema cannot see: a name that is not among the valid ones, or anything else. */
export type Mistake = { path: Path; name: string; valid: readonly string[] } | { path: Path; reason: string };

export function readDocument<Value>(
  written: string,
  schema: z.ZodType<Value>,
  review: (value: Value) => Mistake[] = () => [],
  depth = MAX_DEPTH.document,
): Value {
  checkSize(written.length);
  const text = tidied(written);
  if (!text.trim()) throw new ProblemError(problem("document_empty"));

  // JSON is YAML too, but its own parser is a hundred times quicker.
  const json = parseJson(text);
  const read = json.ok ? json.value : fromYaml(text);
  if (nestsBeyond(read, depth)) throw new ProblemError(problem("document_too_deep", { limit: depth }));

  const data = json.ok ? withSpeltVariables(read, () => speltJson(text)) : read;
  const parsed = schema.safeParse(data, { reportInput: true });
  if (!parsed.success) throw new ProblemError(explainIssues(parsed.error.issues, [], schema, text));

  const mistake = changedNumber(data, text) ?? review(parsed.data)[0];
  if (mistake) throw new ProblemError(explain(mistake, text));

  return parsed.data;
}

export function writeDocument(value: unknown): string {
  const limit = MAX_DEPTH.document;
  if (nestsBeyond(value, limit)) throw new ProblemError(problem("export_too_deep", { limit }));

  return withinSize(() =>
    nestsBeyond(value, DEEPEST_YAML) ? pretty(value) : stringify(value, { lineWidth: 0, aliasDuplicateObjects: false }),
  );
}

function fieldOf(path: Path): string {
  return (
    path
      .map((part) => (typeof part === "number" ? `[${part}]` : `.${String(part)}`))
      .join("")
      .replace(/^\./, "") || "the file"
  );
}

export function explain(mistake: Mistake, text: string): Problem {
  const place = { line: lineOf(text, mistake.path), field: fieldOf(mistake.path) };
  if ("reason" in mistake) return problem("field_wrong", { ...place, reason: mistake.reason });

  const { name, valid } = mistake;
  const guess = nearest(name, valid);
  return guess
    ? problem("name_misspelt", { ...place, name, guess })
    : problem("name_unknown", { ...place, name, valid: valid.join(", ") });
}

/** A misspelt field comes first, since it also explains why the right one is missing. */
function explainIssues(issues: z.core.$ZodIssue[], base: Path, schema: z.ZodType, text: string): Problem {
  const issue = (issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0]) as z.core.$ZodIssue;
  const path = [...base, ...issue.path];

  if (issue.code === "invalid_union" && issue.input !== undefined) {
    const closest = issue.errors.find((branch) =>
      branch.some((each) => each.path.length > 0 || each.code !== "invalid_type"),
    );
    if (closest) return explainIssues(closest, path, schema, text);

    const kinds = issue.errors.flat().flatMap((each) => (each.code === "invalid_type" ? [each.expected] : []));
    if (kinds.length > 0) return explain({ path, reason: `expected ${kinds.join(" or ")}` }, text);
  }

  if (issue.code === "unrecognized_keys" || issue.code === "invalid_key") {
    const owner = issue.code === "invalid_key" ? path.slice(0, -1) : path;
    const key = issue.code === "invalid_key" ? String(path.at(-1)) : (issue.keys[0] ?? "");
    const place = { line: lineOf(text, [...owner, key]), field: fieldOf([...owner, key]) };
    const guess = nearest(key, fieldsAt(schema, owner));

    return guess ? problem("field_misspelt", { ...place, guess }) : problem("field_unknown", place);
  }

  if (issue.input === undefined) return problem("field_missing", { line: lineOf(text, path), field: fieldOf(path) });
  if (issue.input === null) return explain({ path, reason: "it is empty. Give it a value, or remove it." }, text);
  if (issue.code === "invalid_value" && !isObject(issue.input)) {
    return explain({ path, name: String(issue.input as string), valid: issue.values.map(String) }, text);
  }

  return explain({ path, reason: issue.message.replace(/^Invalid input: /, "") }, text);
}

interface Definition {
  innerType?: z.ZodType;
  element?: z.ZodType;
  keyType?: { options?: string[] };
  valueType?: z.ZodType;
  options?: z.ZodType[];
  shape?: Record<string, z.ZodType>;
}

/** The fields that a schema allows at a path. */
export function fieldsAt(schema: z.ZodType | undefined, path: Path): string[] {
  const { innerType, element, keyType, valueType, options, shape } = (schema?.def ?? {}) as Definition;
  if (innerType) return fieldsAt(innerType, path);
  if (options) return options.flatMap((option) => fieldsAt(option, path));

  const [first, ...rest] = path;
  if (first === undefined) return keyType?.options ?? Object.keys(shape ?? {});

  return schema ? fieldsAt(element ?? valueType ?? shape?.[String(first)], rest) : [];
}
