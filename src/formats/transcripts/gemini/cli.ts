// Gemini CLI's saved chats: one JSON document, or JSONL whose later lines revise the earlier ones.

import { asObject, asObjects, asText, type Json, type JsonObject } from "../../../core/json";
import { callOf, extra, paragraphs, textOf, type Entry, type ResultEntry } from "../../../protocols/conversation";
import { messagesAt, unreadMessage } from "../../../protocols/unread";
import { timeOf, type Importer } from "../transcript";
import { geminiUsage, modelEntries, partsOf, resultsIn, userEntries } from "./parts";

/** By id, in order. A message with no id is its own key. */
type Messages = Map<Json, JsonObject>;

export const geminiCli: Importer = {
  name: "gemini-cli",
  read(values) {
    const lines = asObjects(values.flat());
    const isOwn = (line: JsonObject): boolean =>
      Boolean(line.sessionId && line.projectHash) ||
      [line, ...asObjects(line.messages)].some(({ type }) => type === "gemini");
    if (!lines.some(isOwn)) return undefined;

    return chatsIn(lines).map((messages) => ({ entries: withoutEchoes([...messages.values()].flatMap(entriesOf)) }));
  },
};

function chatsIn(lines: JsonObject[]): Messages[] {
  const chats = new Map<Json, Messages>();
  let id: Json = null;

  for (const line of lines) {
    const isHeader = !line.type && Boolean(line.sessionId ?? line.messages);
    if (isHeader) id = line.sessionId ?? line;

    const messages = chats.get(id) ?? new Map<Json, JsonObject>();
    chats.set(id, messages);

    if (isHeader) put(messages, messagesAt(line.messages));
    else revise(messages, line);
  }

  return [...chats.values()].filter(({ size }) => size > 0);
}

/** A message is written again, under its id, each time it grows. */
function put(messages: Messages, added: JsonObject[]): void {
  for (const message of added) messages.set(message.id ?? message, message);
}

function revise(messages: Messages, line: JsonObject): void {
  const { messages: replacement } = asObject(line.$set);

  if (line.$rewindTo) {
    const ids = [...messages.keys()];
    for (const id of ids.slice(Math.max(0, ids.indexOf(line.$rewindTo)))) messages.delete(id);
  } else if (line.$patch) {
    patch(messages, asObject(line.$patch));
  } else if (replacement) {
    messages.clear();
    put(messages, messagesAt(replacement));
  } else if (!line.$set) {
    put(messages, [line]);
  }
}

function patch(messages: Messages, { updates, removeIds = [], orderIds = [], ...single }: JsonObject): void {
  for (const { id = null, content, toolCalls } of [single, ...asObjects(updates)]) {
    const message = messages.get(id);
    if (message && content !== undefined) message.content = content;

    for (const call of asObjects(message?.toolCalls))
      Object.assign(
        call,
        asObjects(toolCalls).find((each) => each.id === call.id),
      );
  }

  for (const id of [removeIds].flat()) messages.delete(id);
  for (const id of [orderIds].flat()) {
    const message = messages.get(id);
    if (message && messages.delete(id)) messages.set(id, message);
  }
}

function entriesOf(message: JsonObject): Entry[] {
  const type = asText(message.type);
  const parts = partsOf(message.content);

  if (type === "user") return userEntries(parts);
  if (type === "gemini") return replyEntries(message);
  return ["info", "warning", "error"].includes(type) ? [extra(type, textOf(parts))] : [unreadMessage(message)];
}

function replyEntries({ content, toolCalls, thoughts, tokens, model, timestamp }: JsonObject): Entry[] {
  const [reply, ...others] = modelEntries(partsOf(content));
  const records = asObjects(toolCalls);
  const summaries = asObjects(thoughts).map(({ subject, description }) =>
    [asText(subject), asText(description)].filter(Boolean).join(": "),
  );

  return [
    {
      ...reply,
      calls: records.length > 0 ? records.map(({ id, name, args }) => callOf(id, name, args ?? {})) : reply.calls,
      reasoning: paragraphs(summaries) || reply.reasoning,
      usage: geminiUsage(asObject(tokens)),
      model: asText(model),
      end: timeOf(timestamp),
    },
    ...records.flatMap(resultOf),
    ...others,
  ];
}

function resultOf({ id, name, result, status, timestamp }: JsonObject): ResultEntry[] {
  if (result == null) return [];

  const parts = partsOf(result);
  const responses = resultsIn(parts);
  const attached = textOf(parts.filter(({ functionResponse }) => !functionResponse));

  return [
    {
      kind: "result",
      id: asText(id),
      name: asText(name),
      text: paragraphs([...responses.map(({ text }) => text), attached]),
      isError: status === "error" || status === "cancelled" || responses.some(({ isError }) => isError),
      end: timeOf(timestamp),
    },
  ];
}

/** A result is recorded with its call, and may be again in the message that took it to the model. */
function withoutEchoes(entries: Entry[]): Entry[] {
  const answered = new Set<string>();

  return entries.filter((entry) => {
    if (entry.kind === "reply") answered.clear();
    return entry.kind !== "result" || !entry.id || (!answered.has(entry.id) && answered.add(entry.id));
  });
}
