// Reads Responses: a request, a response, or a list of items.

import { asObjects, asText, type Json, type JsonObject } from "../../core/json";
import {
  bodiesIn,
  callOf,
  extra,
  paragraphs,
  textOf,
  toolsOf,
  withLastReply,
  type Conversation,
  type Entry,
  type ReplyEntry,
} from "../conversation";
import { openAiUsage } from "../openai";
import {
  messagesAt,
  restOfBody,
  restOfMessage,
  speaksElsewhere,
  unread,
  unreadMessage,
  withoutToolParts,
} from "../unread";

const OWN_TYPE = /_call(_output)?$|^reasoning$/;
const OWN_PART = /^(in|out)put_text$/;
/** Items that are neither a message nor a call, so that showing them as they came loses nothing. */
const BOOKKEEPING = /^(compaction|additional_tools|mcp_list_tools|mcp_approval_(request|response))$/;
const ROLES = ["assistant", "user", "system", "developer"];
const KNOWN_FIELDS = "type id role content status call_id output tools";

export function responsesBodiesIn(values: Json[]): JsonObject[] | undefined {
  const bodies = bodiesIn(values, "items", isBody);
  return bodies.some((body) => isBody(body) || asObjects(body.items).some(isOwnItem)) ? bodies : undefined;
}

function isBody(value: JsonObject): boolean {
  const isRequest = !value.type && (Array.isArray(value.input) || ("input" in value && "model" in value));
  return isRequest || value.object === "response";
}

function isOwnItem({ type, content }: JsonObject): boolean {
  return OWN_TYPE.test(asText(type)) || asObjects(content).some((part) => OWN_PART.test(asText(part.type)));
}

export function readResponses(body: JsonObject): Conversation {
  const { instructions, input, output, items, usage, status } = body;
  const all = [
    ...(typeof input === "string" ? [{ role: "user", content: input }] : messagesAt(input ?? items)),
    ...messagesAt(output),
  ];
  const figures = { usage: openAiUsage(usage), truncated: status === "incomplete" };

  return {
    tools: toolsOf(body.tools),
    isSequel: Boolean(body.previous_response_id),
    entries: [
      ...(instructions ? [{ kind: "system", text: textOf(instructions) } as const] : []),
      ...restOfBody(body, "instructions input output items tools usage"),
      ...withLastReply(entriesOf(all), figures),
    ],
  };
}

/** An unbroken run of the model's items is one reply. */
function entriesOf(items: JsonObject[]): Entry[] {
  const entries: Entry[] = [];
  let reply: ReplyEntry | undefined;

  for (const given of items) {
    const type = asText(given.type);
    const { said = null, strays } = withoutToolParts(given.content);
    const item = strays.length > 0 ? { ...given, content: said } : given;
    const isResult = type.endsWith("_output");

    if (isForeignMessage(item)) {
      reply = undefined;
      entries.push(unreadMessage(given));
      continue;
    }

    if (isFromModel(item)) {
      if (!reply) entries.push((reply = { kind: "reply", text: "", calls: [] }));
      const hosted = addTo(reply, item);
      if (hosted) entries.push(hosted);
    } else if (isResult) {
      reply = undefined;
      entries.push(resultIn(item));
    } else if (item.role) {
      reply = undefined;
      entries.push({ kind: item.role === "user" ? "user" : "system", text: textOf(item.content) });
    } else {
      entries.push(BOOKKEEPING.test(type) ? { ...extra(type, item), unread: 0 } : unread(type || "item", item));
    }

    if (item.role || isResult)
      for (const other of strays.concat(restOfMessage(item, KNOWN_FIELDS))) entries.push(other);
  }

  return entries;
}

function resultIn({ call_id: id, output, tools, status }: JsonObject): Entry {
  return { kind: "result", id: asText(id), text: textOf(output ?? tools), isError: status === "failed" || undefined };
}

export function isFromModel({ role, type }: JsonObject): boolean {
  return role === "assistant" || type === "reasoning" || asText(type).endsWith("_call");
}

function isForeignMessage(item: JsonObject): boolean {
  if (!item.role || (item.type ?? "message") !== "message") return false;
  return !ROLES.includes(asText(item.role)) || speaksElsewhere(item, KNOWN_FIELDS);
}

/** Returns the result of a hosted call, which carries its own. */
function addTo(reply: ReplyEntry, item: JsonObject): Entry | undefined {
  const { type, id, call_id: callId = id, name, status, outputs, output, results, result } = item;

  if (item.role) reply.text = paragraphs([reply.text, textOf(item.content)]);
  if (type === "reasoning") reply.reasoning = paragraphs([reply.reasoning ?? "", thoughtIn(item)]);
  if (item.role || type === "reasoning") return undefined;

  reply.calls.push(
    callOf(callId, name ?? asText(type).slice(0, -"_call".length), item.arguments ?? item.input ?? ownFieldsOf(item)),
  );

  // Some report only how they ended.
  const isHosted = /^(web_search|file_search|code_interpreter|image_generation)_call$/.test(asText(type));
  const own = outputs ?? output ?? results ?? result ?? (isHosted && status ? { status } : undefined);
  return own == null
    ? undefined
    : { kind: "result", id: asText(callId), text: textOf(own), isError: status === "failed" };
}

/** A hosted call has no arguments, and says in fields of its own what it was asked. */
function ownFieldsOf({
  type,
  id,
  call_id: callId,
  name,
  status,
  outputs,
  output,
  results,
  result,
  ...own
}: JsonObject): JsonObject {
  return own;
}

export function thoughtIn({ summary, content }: JsonObject): string {
  return textOf(summary) || textOf(content);
}
