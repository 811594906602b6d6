// Reads the parts that Gemini's messages are made of, in the API and in the CLI alike.

import { asNumber, asObject, asText, asWritten, isObject, type Json, type JsonObject } from "../../../core/json";
import type { Usage } from "../../../core/model";
import {
  callOf,
  textOf,
  usageOf,
  type Entry,
  type ReplyEntry,
  type ResultEntry,
} from "../../../protocols/conversation";
import { withoutToolParts } from "../../../protocols/unread";

/** The name under which code that the server ran itself is shown as a call. */
const CODE_TOOL = "code_execution";

/** The Python SDK spells every field with underscores, and saves those that are not set as null. */
export function fieldsOf(value: unknown): JsonObject {
  const set = Object.entries(asObject(value)).filter(([, field]) => field !== null);
  const camelCase = (name: string): string => name.replace(/_([a-z])/g, (_match, next: string) => next.toUpperCase());

  return Object.fromEntries(set.map(([name, field]) => [camelCase(name), field]));
}

/** The SDKs take one part for a list of them, and a string for a part. */
export function partsOf(value: Json | undefined): JsonObject[] {
  const given: Json[] = Array.isArray(value) ? value : [value ?? null];

  return given
    .map((part) => (typeof part === "string" ? { text: part } : fieldsOf(part)))
    .map(({ thoughtSignature, ...part }) => part)
    .filter((part) => Object.keys(part).length > 0);
}

export function userEntries(parts: JsonObject[]): Entry[] {
  const { said, strays } = withoutToolParts(parts.filter(({ functionResponse }) => !functionResponse));
  const text = textOf(said);

  return [...resultsIn(parts), ...(text ? [{ kind: "user", text } as const] : []), ...strays];
}

export function modelEntries(parts: JsonObject[]): [ReplyEntry, ...Entry[]] {
  const isSaid = (part: JsonObject): boolean =>
    !(part.thought || part.functionCall || part.functionResponse || part.executableCode || part.codeExecutionResult);
  const { said, strays } = withoutToolParts(parts.filter(isSaid));

  const calls = parts.flatMap(({ functionCall, executableCode }) => {
    const { id, name, args = {} } = fieldsOf(functionCall);
    if (functionCall) return [callOf(id, name, args)];
    return executableCode ? [callOf("", CODE_TOOL, executableCode)] : [];
  });

  const reasoning = joined(parts.filter(({ thought }) => thought));
  return [{ kind: "reply", text: joined(said), calls, reasoning }, ...resultsIn(parts), ...strays];
}

/** A reply's text may be in many parts, which can break in the middle of a word. */
function joined(parts: Json | undefined): string {
  return partsOf(parts)
    .map((part) => (typeof part.text === "string" ? part.text : `\n${asWritten(part)}\n`))
    .join("");
}

export function resultsIn(parts: JsonObject[]): ResultEntry[] {
  return parts.flatMap(({ functionResponse, codeExecutionResult: ran }): ResultEntry[] => {
    if (isObject(ran))
      return [{ kind: "result", name: CODE_TOOL, text: asText(ran.output), isError: ran.outcome !== "OUTCOME_OK" }];
    if (!isObject(functionResponse)) return [];

    const { id, name, response } = functionResponse;
    const isError = Boolean(asObject(response).error);
    return [{ kind: "result", id: asText(id), name: asText(name), text: responseText(response), isError }];
  });
}

/** A response must be an object, so a tool's plain text comes under one of a few names. */
function responseText(response: Json | undefined): string {
  const [[name, only] = [], ...others] = Object.entries(asObject(response));
  const isWrapper = others.length === 0 && /^(output|result|content|error)$/.test(name ?? "");

  return asWritten(isWrapper ? only : response);
}

/** Gemini counts thinking apart from the rest of the output. */
export function geminiUsage({ input, output, thoughts, cached }: Record<string, Json | undefined>): Usage | undefined {
  const usage = usageOf(input, output);
  const reasoning = asNumber(thoughts);

  return usage && { ...usage, output: usage.output + (reasoning ?? 0), reasoning, cached: asNumber(cached) };
}
