// The AI SDK's UI messages. One assistant message holds every step of an answer, and each call holds its own result.

import { asObject, asObjects, asText, type Json, type JsonObject } from "../../../core/json";
import { bodiesIn, type Entry } from "../../../protocols/conversation";
import { restOfMessage } from "../../../protocols/unread";
import type { Importer } from "../transcript";
import { conversationOf, modelMessageEntries } from "./model-messages";
import { replyEntries } from "./parts";

const KNOWN_FIELDS = "id role parts content toolInvocations reasoning createdAt revisionId";

export const aiSdkUi: Importer = {
  name: "ai-sdk-ui",
  read(values) {
    const bodies = bodiesIn(values, "messages", (value) => "messages" in value);
    if (!bodies.some(({ messages }) => asObjects(messages).some(isOwn))) return undefined;

    return bodies.map((body) => conversationOf(body, entriesOf));
  },
};

function isOwn({ role, content, parts, toolInvocations }: JsonObject): boolean {
  const isText = ({ type, text }: JsonObject): boolean => type === "text" && typeof text === "string";
  const hasOwnPart = asObjects(parts).some((part) => isToolPart(part) || (isText(part) && !content));

  return Boolean(role) && (hasOwnPart || asObjects(toolInvocations).length > 0);
}

function isToolPart({ type, state, toolInvocation }: JsonObject): boolean {
  return /^(tool-|dynamic-tool$)/.test(asText(type)) && Boolean(state ?? toolInvocation);
}

function entriesOf(message: JsonObject): Entry[] {
  const { role = null } = message;
  if (!message.parts && !message.toolInvocations) return modelMessageEntries(message);

  const parts = message.parts ? asObjects(message.parts) : legacyParts(message);
  const said =
    role === "assistant"
      ? stepsOf(parts).flatMap((step) => replyEntries(step.flatMap(asModelParts)))
      : modelMessageEntries({ role, content: parts });

  return [...said, ...restOfMessage(message, KNOWN_FIELDS)];
}

/** Before there were parts, a message had its calls in one list, and all of its text after them. */
function legacyParts({ content = "", toolInvocations }: JsonObject): JsonObject[] {
  const calls = asObjects(toolInvocations).map((toolInvocation) => ({ type: "tool-invocation", toolInvocation }));
  const isAnswered = asObjects(toolInvocations).every(({ state }) => state === "result");

  return [...calls, ...(isAnswered ? [{ type: "step-start" }] : []), { type: "text", text: content }];
}

/** A step in which nothing was said or called, as when only the application's data came, is no turn. */
function stepsOf(parts: JsonObject[]): JsonObject[][] {
  const steps: JsonObject[][] = [[]];
  const isMarked = parts.some(({ type }) => type === "step-start");
  let number: Json | undefined;

  for (const part of parts) {
    const { step = number } = asObject(part.toolInvocation);
    const current = steps.at(-1) ?? [];
    const isNext =
      part.type === "step-start" ||
      (step !== number && current.some(isToolPart)) ||
      (!isMarked && followsResults(part, current));
    number = step;

    if (isNext && current.some(isFromModel)) steps.push([]);
    if (part.type !== "step-start") steps.at(-1)?.push(part);
  }

  const last = steps.at(-1) ?? [];
  return last.some(isFromModel) ? steps : [...steps.slice(0, -2), steps.slice(-2).flat()];
}

/** Where no step is marked, words that come after the results of the application's tools are the next reply. */
function followsResults({ type, text }: JsonObject, step: JsonObject[]): boolean {
  if ((type !== "text" && type !== "reasoning") || text === "") return false;

  const calls = step.filter((part) => isToolPart(part) && !part.providerExecuted);
  return calls.length > 0 && calls.every((call) => outputOf(asObject(call.toolInvocation ?? call)));
}

function isFromModel({ type, text }: JsonObject): boolean {
  return !asText(type).startsWith("data-") && text !== "";
}

function asModelParts(part: JsonObject): JsonObject[] {
  if (!isToolPart(part)) return [part];

  const { toolName, input, rawInput, args, ...call } = asObject(part.toolInvocation ?? part);
  const known = { toolCallId: call.toolCallId ?? null, toolName: toolName ?? asText(part.type).slice("tool-".length) };
  const output = outputOf(call);

  return [
    { ...known, type: "tool-call", input: input ?? rawInput ?? args ?? null },
    ...(output ? [{ ...known, type: "tool-result", output }] : []),
  ];
}

function outputOf({ state, output, result, errorText = "", approval }: JsonObject): JsonObject | undefined {
  if (state === "output-available" || state === "result") return { type: "json", value: output ?? result ?? null };
  if (state === "output-error") return { type: "error-text", value: errorText };

  return state === "output-denied" ? { type: "execution-denied", reason: asObject(approval).reason ?? "" } : undefined;
}
