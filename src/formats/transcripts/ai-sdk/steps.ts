// The AI SDK's steps, alone or in the result of `generateText`. The prompt and the tools are only in their requests.

import { asNumber, asObject, asObjects, asText, asWritten, parseJson, type JsonObject } from "../../../core/json";
import type { Usage } from "../../../core/model";
import { bodiesIn, usageOf, type Conversation, type Entry } from "../../../protocols/conversation";
import { messagesAt, restOfBody } from "../../../protocols/unread";
import { APIS } from "../apis";
import type { Importer } from "../transcript";
import { modelMessageEntries } from "./model-messages";
import { replyEntries } from "./parts";

/** What a result repeats or sums up of its steps. `request` and `response` also hold HTTP headers. */
const REPEATED =
  "steps text content reasoning reasoningText reasoningDetails files sources toolCalls toolResults staticToolCalls " +
  "staticToolResults dynamicToolCalls dynamicToolResults finishReason rawFinishReason usage totalUsage request " +
  "response responseMessages providerMetadata _output resolvedOutput";

export const aiSdkSteps: Importer = {
  name: "ai-sdk-steps",
  read(values) {
    const results = bodiesIn(values, "steps", (value) => "steps" in value);
    return results.some(({ steps }) => asObjects(steps).some(isStep)) ? results.map(conversationOf) : undefined;
  },
};

function isStep({ role, finishReason, content, toolCalls }: JsonObject): boolean {
  return !role && finishReason !== undefined && (Array.isArray(content) || Array.isArray(toolCalls));
}

function conversationOf(result: JsonObject): Conversation {
  const steps = messagesAt(result.steps);
  const requests = steps.map(requestOf);
  const tools = new Map(requests.flatMap((request) => request.tools ?? []).map((tool) => [tool.name, tool]));

  const entries = steps.flatMap((step, index) => {
    const sent = requests[index]?.entries ?? [];
    return [...(index === 0 ? sent : lastWords(sent)), ...(isStep(step) ? entriesOf(step) : modelMessageEntries(step))];
  });

  return { tools: [...tools.values()], entries: [...restOfBody(result, REPEATED), ...entries] };
}

/** The body is the provider's, and some providers keep it as text. */
function requestOf({ request }: JsonObject): Conversation {
  const { body, messages } = asObject(request);
  const parsed = typeof body === "string" ? parseJson(body) : undefined;
  const sent = asObject(parsed?.ok ? parsed.value : body);
  const api = APIS.find(({ transcript }) => transcript.bodiesIn([sent]));

  return api?.read(sent) ?? { entries: messagesAt(messages).flatMap(modelMessageEntries) };
}

/** A later request repeats the history. All that it can add is what the user has said since. */
function lastWords(sent: Entry[]): Entry[] {
  const isEarlier = (entry: Entry): boolean => (entry.kind === "extra" ? Boolean(entry.unread) : entry.kind !== "user");
  return sent.slice(sent.findLastIndex(isEarlier) + 1).filter(({ kind }) => kind === "user");
}

function entriesOf(step: JsonObject): Entry[] {
  const { modelId, messages } = asObject(step.response);
  const parts = Array.isArray(step.content) ? asObjects(step.content) : legacyParts(step);
  const lastSent = asObjects(messages)
    .slice(-2)
    .flatMap(({ content }) => asObjects(content));
  const [reply, ...others] = replyEntries(parts.map((part) => asModelPart(part, lastSent)));

  const model = asText(modelId ?? asObject(step.model).modelId);
  return [
    { ...reply, model, usage: usageIn(asObject(step.usage)), truncated: step.finishReason === "length" },
    ...others,
  ];
}

/** Before version 5, a step had no `content`. */
function legacyParts({ reasoning, text = "", toolCalls, toolResults }: JsonObject): JsonObject[] {
  return [
    { type: "reasoning", text: asText(reasoning) },
    { type: "text", text },
    ...asObjects(toolCalls).map((call) => ({ ...call, type: "tool-call" })),
    ...asObjects(toolResults).map((result) => ({ ...result, type: "tool-result" })),
  ];
}

/** A step has what a tool returned or threw, and an error is saved as `{}`. Its messages have what the model was told. */
function asModelPart(part: JsonObject, lastSent: JsonObject[]): JsonObject {
  if (part.type !== "tool-result" && part.type !== "tool-error") return part;

  const told = lastSent.findLast(({ type, toolCallId }) => type === "tool-result" && toolCallId === part.toolCallId);
  const type = part.type === "tool-error" ? "error-text" : "text";

  return (
    told ?? {
      ...part,
      type: "tool-result",
      output: { type, value: asWritten(part.error ?? part.output ?? part.result) },
    }
  );
}

function usageIn(given: JsonObject): Usage | undefined {
  const usage = usageOf(given.inputTokens ?? given.promptTokens, given.outputTokens ?? given.completionTokens);
  const cached = asNumber(asObject(given.inputTokenDetails).cacheReadTokens ?? given.cachedInputTokens);
  const reasoning = asNumber(asObject(given.outputTokenDetails).reasoningTokens ?? given.reasoningTokens);

  return usage && { ...usage, cached, reasoning };
}
