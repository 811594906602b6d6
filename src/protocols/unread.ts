// Finds the messages and tool calls that a reader did not understand, so that they are counted and not taken for words.

import { asObjects, asText, isObject, type Json, type JsonObject } from "../core/json";
import { extra, otherFields, unusedFields, type Entry } from "./conversation";

/** What one format or another names a call or a result: as a part's type, as its key, or as a field of a message. */
const TOOL_NAME = /(^tool-|(tool|function)[-_]?(call|use|invocation|result|response|return)s?$|_call$)/i;

/** Deep enough for `response.choices[0].message`. */
const LEVELS = 4;

export function unread(label: string, value: unknown, count = 1): Entry {
  return { ...extra(label, value), unread: count };
}

export function unreadMessage(message: JsonObject): Entry {
  return unread(asText(message.role) || asText(message.type) || "message", message);
}

/** The members of a list of messages. One that is no object gets no role, so every reader reports it. */
export function messagesAt(list: Json | undefined): JsonObject[] {
  if (!Array.isArray(list)) return [];
  if (list.every(isObject)) return list;

  return list.filter((each) => each !== null).map((each) => (isObject(each) ? each : { value: each }));
}

/** Whether a message has its words somewhere other than in `content`. `used` are the fields that its reader knows. */
export function speaksElsewhere(message: JsonObject, used: string): boolean {
  if (isObject(message.content)) return "parts" in message.content;
  if (message.content || message.tool_calls || message.function_call) return false;

  const mayBeEmpty = "content" in message && asObjects(message.parts).length === 0;
  return !mayBeEmpty && unusedFields(message, used).length > 0;
}

/** Takes another format's calls and results out of a message's parts. */
export function withoutToolParts(content: Json | undefined): { said: Json | undefined; strays: Entry[] } {
  if (!Array.isArray(content) || !content.some(isToolPart)) return { said: content, strays: [] };

  const tools = asObjects(content).filter(isToolPart);
  return {
    said: content.filter((part) => !isToolPart(part)),
    strays: tools.map((part) => unread(toolNameOf(part) ?? "", part)),
  };
}

function isToolPart(part: Json): boolean {
  return isObject(part) && toolNameOf(part) !== undefined;
}

function toolNameOf(part: JsonObject): string | undefined {
  const type = asText(part.type);
  if (type === "text") return undefined;

  return TOOL_NAME.test(type) ? type : Object.keys(part).find((name) => isObject(part[name]) && TOOL_NAME.test(name));
}

/** A message's unused fields, with a count of any calls and results in them. */
export function restOfMessage(message: JsonObject, used: string): Entry[] {
  return counted(message, used, (name, value) => (TOOL_NAME.test(name) ? asObjects([value].flat()).length : 0));
}

/** A body's unused fields, with a count of any messages in them. */
export function restOfBody(body: JsonObject, used: string): Entry[] {
  return counted(body, used, (_name, value) => countMessages(value));
}

export function countMessages(value: Json, levels = LEVELS): number {
  if (typeof value !== "object" || value === null || levels === 0) return 0;
  if (isObject(value) && asText(value.role) && ("content" in value || "parts" in value)) return 1;

  return Object.values(value).reduce<number>((sum, each) => sum + countMessages(each, levels - 1), 0);
}

function counted(value: JsonObject, used: string, countIn: (name: string, field: Json) => number): Entry[] {
  const unused = unusedFields(value, used);
  if (unused.length === 0) return [];

  const count = unused.reduce((sum, [name, field]) => sum + countIn(name, field), 0);
  return otherFields(value, used).map((entry) => (count > 0 ? { ...entry, unread: count } : entry));
}
