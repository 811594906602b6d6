// What the OpenAI Agents SDK saves: a history, a run's items, or its state. Its items are Responses items in camel case.

import { asObject, asObjects, asText, isObject, type Json, type JsonObject } from "../../core/json";
import { bodiesIn, extra, usageOf, type Conversation, type Entry, type ReplyEntry } from "../../protocols/conversation";
import { readResponses } from "../../protocols/responses/conversation";
import { messagesAt, restOfBody } from "../../protocols/unread";
import { withFigures, type Importer } from "./transcript";

/** Where an application or the SDK's own result keeps a list of items. */
const LISTS = ["history", "items", "newItems", "new_items"];

export const openAiAgents: Importer = {
  name: "openai-agents",
  read(values) {
    const bodies = bodiesIn(values, "items", (value) => Boolean(stateIn(value) ?? listIn(value)));
    const isOwn = (body: JsonObject): boolean =>
      Boolean(stateIn(body)) || asObjects(body[listIn(body) ?? ""]).some(isOwnItem);

    return bodies.some(isOwn) ? bodies.map(conversationOf) : undefined;
  },
};

/** A result is saved as an object that holds its state. The Python SDK spells a state's fields with underscores. */
function stateIn(body: JsonObject): JsonObject | undefined {
  return [body, asObject(body.state)].find((each) => Array.isArray(each.generatedItems ?? each.generated_items));
}

function listIn(body: JsonObject): string | undefined {
  return LISTS.find((name) => Array.isArray(body[name]));
}

function isOwnItem({ type, callId, rawItem, raw_item }: JsonObject): boolean {
  return (
    isObject(rawItem ?? raw_item) ||
    type === "hosted_tool_call" ||
    (callId !== undefined && asText(type).includes("_call"))
  );
}

function conversationOf(body: JsonObject): Conversation {
  const state = stateIn(body);
  if (state) return { entries: stateEntries(state) };

  const list = listIn(body) ?? "";
  const items = entriesOf(body[list]);

  // A history holds the input already. A run's own items follow it.
  const input = inputEntries(body.input ?? body.originalInput);
  const isApart = input.length > 0 && (list.startsWith("new") || !items.some(({ kind }) => kind === "user"));
  const used = [...LISTS, ...(isApart ? ["input", "originalInput"] : [])];

  return { entries: [...restOfBody(body, used.join(" ")), ...(isApart ? input : []), ...items] };
}

function inputEntries(input: Json | undefined): Entry[] {
  return entriesOf(typeof input === "string" ? [{ role: "user", content: input }] : input);
}

/** The rest of a state repeats its items, or is the application's context and a trace, which may hold keys. */
function stateEntries(state: JsonObject): Entry[] {
  const input = state.originalInput ?? state.original_input;
  const figures = asObjects(state.modelResponses ?? state.model_responses).map(figuresOf);

  return [...inputEntries(input), ...withFigures(entriesOf(state.generatedItems ?? state.generated_items), figures)];
}

function figuresOf({ usage, providerData }: JsonObject): Partial<ReplyEntry> {
  const counts = asObject(usage);

  return {
    usage: usageOf(counts.inputTokens ?? counts.input_tokens, counts.outputTokens ?? counts.output_tokens),
    model: asText(asObject(providerData).model),
  };
}

/** A request for approval repeats the call that it is about. */
function entriesOf(list: Json | undefined): Entry[] {
  const isApproval = ({ type }: JsonObject): boolean => type === "tool_approval_item";
  const rawOf = (item: JsonObject): JsonObject => asObject(item.rawItem ?? item.raw_item ?? item);
  const all = messagesAt(list);
  const items = all.filter((item) => !isApproval(item)).map((item) => asResponsesItem(rawOf(item)));

  return [
    ...readResponses({ items }).entries,
    ...all.filter(isApproval).map((item) => extra("tool_approval_item", rawOf(item))),
  ];
}

function asResponsesItem({ callId, providerData, ...given }: JsonObject): JsonObject {
  const item: JsonObject = { ...given, ...(callId != null && { call_id: callId }) };
  const type = asText(item.type);

  if (type.endsWith("_call_result")) {
    const { name, namespace, output = null, ...rest } = item;
    return { ...rest, type: type.replace(/result$/, "output"), output: isObject(output) ? [output] : output };
  }
  if (type === "hosted_tool_call") {
    // What a hosted tool was asked is only among the provider's own fields, and it may report only how it ended.
    const { arguments: written = providerData ?? {}, status = null, output = { status } } = item;
    return { ...item, arguments: written, output };
  }

  return type === "reasoning" && asObjects(item.rawContent).length > 0
    ? { type, content: item.rawContent ?? null }
    : item;
}
