// A conversation that was read from outside, as a plain list of entries, and the pieces that every reader needs.

import {
  asNumber,
  asObject,
  asObjects,
  asText,
  asWritten,
  isObject,
  pretty,
  type Json,
  type JsonObject,
} from "../core/json";
import type { ToolCall, ToolSpec } from "../core/messages";
import type { Usage } from "../core/model";

/** Milliseconds since any fixed moment. */
interface Timed {
  start?: number;
  end?: number;
}

export interface ReplyEntry extends Timed {
  kind: "reply";
  text: string;
  /** An id may be empty. */
  calls: ToolCall[];
  reasoning?: string;
  truncated?: boolean;
  usage?: Usage;
  model?: string;
}

export interface ResultEntry extends Timed {
  kind: "result";
  text: string;
  id?: string;
  name?: string;
  isError?: boolean;
}

export interface ExtraEntry {
  kind: "extra";
  label: string;
  text: string;
  /** How many messages and tool calls it holds that were not understood. It is absent for mere fields. */
  unread?: number;
}

export type Entry = ReplyEntry | ResultEntry | { kind: "system" | "user"; text: string } | ExtraEntry;

export interface Conversation {
  entries: Entry[];
  tools?: ToolSpec[];
  /** The source does not describe its tools, so `tools` holds only what their calls show. */
  lacksSchemas?: boolean;
  /** It goes on from the response before it, whose history it does not repeat. */
  isSequel?: boolean;
}

/** The text of a string or of a list of parts. A part that is not text is shown as its JSON. */
export function textOf(content: Json | undefined): string {
  if (!Array.isArray(content)) return asWritten(content);

  return content
    .map((part) => (isObject(part) && typeof part.text === "string" ? part.text : asWritten(part)))
    .join("\n");
}

/** The pieces of one text, as a server sends them: nothing stands between them, and other parts are passed over. */
export function joinedText(content: Json | undefined): string {
  if (!Array.isArray(content)) return asText(content);

  return content.map((part) => asText(isObject(part) ? (part.text ?? part.refusal) : part)).join("");
}

export function paragraphs(texts: string[]): string {
  return texts.filter(Boolean).join("\n\n");
}

export function extra(label: string, value: unknown): ExtraEntry {
  return { kind: "extra", label, text: typeof value === "string" ? value : pretty(value) };
}

/** The fields that a reader does not use, so that none is dropped unseen. */
export function otherFields(value: JsonObject, used: string): ExtraEntry[] {
  const others = unusedFields(value, used);
  return others.length > 0 ? [extra(others.map(([name]) => name).join(", "), Object.fromEntries(others))] : [];
}

/** This runs for every message of every request, so each list of names is split only once. */
const NAMES = new Map<string, Set<string>>();

export function unusedFields(value: JsonObject, used: string): [string, Json][] {
  let known = NAMES.get(used);
  if (!known) NAMES.set(used, (known = new Set(used.split(" "))));

  const unused: [string, Json][] = [];
  for (const name in value) {
    const field = value[name] as Json;
    if (!known.has(name) && !isEmpty(field)) unused.push([name, field]);
  }

  return unused;
}

function isEmpty(value: Json): boolean {
  return value === null || (typeof value === "object" && Object.keys(value).length === 0);
}

/** As `flatMap`, which takes several times as long over a long history. */
export function entriesOfAll(messages: JsonObject[], entriesOf: (message: JsonObject) => Entry[]): Entry[] {
  const entries: Entry[] = [];
  for (const message of messages) for (const entry of entriesOf(message)) entries.push(entry);

  return entries;
}

export const UNNAMED = "unnamed";

export function callOf(id: unknown, name: unknown, args: unknown): ToolCall {
  return { id: asText(id), name: asText(name) || UNNAMED, arguments: asWritten(args) };
}

export function toolsOf(value: unknown): ToolSpec[] {
  return asObjects(value).map((entry) => {
    const tool = asObject(entry.function ?? entry);
    return {
      name: asText(tool.name ?? tool.type),
      description: asText(tool.description),
      parameters: asObject(tool.parameters ?? tool.input_schema),
    };
  });
}

export function usageOf(input: unknown, output: unknown): Usage | undefined {
  const counted = asNumber(input);
  return counted === undefined ? undefined : { input: counted, output: asNumber(output) ?? 0, estimated: false };
}

/** Gives the figures of a response object to the reply that it holds. */
export function withLastReply(entries: Entry[], figures: Partial<ReplyEntry>): Entry[] {
  Object.assign(entries.findLast(({ kind }) => kind === "reply") ?? {}, figures);
  return entries;
}

/** A file may hold one body or many, in a list or not, or one conversation's messages, a line each. */
export function bodiesIn(values: Json[], field: string, isBody: (value: JsonObject) => boolean): JsonObject[] {
  const objects = values.filter(isObject);
  if (objects.length === values.length && !objects.some(isBody)) return [{ [field]: objects }];

  return values.flatMap((value) => {
    if (!Array.isArray(value)) return isObject(value) ? [value] : [];
    return asObjects(value).some(isBody) ? asObjects(value) : [{ [field]: value }];
  });
}
