// Amazon Bedrock's Converse API: a request, a response or a list of messages. It is Anthropic's form under other names.

import { asObject, asObjects, asWritten, isObject, type Json, type JsonObject } from "../../core/json";
import { readAnthropic } from "../../protocols/anthropic/conversation";
import { bodiesIn } from "../../protocols/conversation";
import { messagesAt } from "../../protocols/unread";
import type { Api } from "./transcript";

export const bedrock: Api = {
  path: "/converse",
  read: (body) => readAnthropic(isResponse(body) ? asReply(body) : asRequest(body)),
  transcript: {
    format: "bedrock-converse",
    bodiesIn(values) {
      const bodies = bodiesIn(values, "messages", (value) => "messages" in value || isResponse(value));
      return bodies.some((body) => isResponse(body) || body.toolConfig || hasOwnBlock(body)) ? bodies : undefined;
    },
  },
};

function isResponse({ output, stopReason }: JsonObject): boolean {
  return isObject(asObject(output).message) && stopReason !== undefined;
}

function hasOwnBlock({ messages }: JsonObject): boolean {
  const blocks = asObjects(messages).flatMap(({ content }) => asObjects(content));
  return blocks.some(({ toolUse, toolResult, reasoningContent }) => toolUse ?? toolResult ?? reasoningContent);
}

function asRequest({ messages, system, toolConfig, ...rest }: JsonObject): JsonObject {
  const tools = asObjects(asObjects(asObject(toolConfig).tools).map(({ toolSpec }) => toolSpec));

  return {
    ...rest,
    system: system ? asBlocks(system) : null,
    tools: tools.map((tool) => ({ ...tool, input_schema: asObject(asObject(tool.inputSchema).json) })),
    messages: messagesAt(messages).map(asMessage),
  };
}

/** The SDKs add the HTTP headers to a response, so nothing is kept but what is named here. */
function asReply({ output, stopReason = null, usage }: JsonObject): JsonObject {
  const { inputTokens = null, outputTokens = null, ...cache } = asObject(usage);

  return {
    role: "assistant",
    ...asMessage(asObject(asObject(output).message)),
    stop_reason: stopReason,
    usage: {
      input_tokens: inputTokens,
      output_tokens: outputTokens,
      cache_read_input_tokens: cache.cacheReadInputTokens ?? null,
      cache_creation_input_tokens: cache.cacheWriteInputTokens ?? null,
    },
  };
}

function asMessage(message: JsonObject): JsonObject {
  return message.content ? { ...message, content: asBlocks(message.content) } : message;
}

function asBlocks(content: Json): Json {
  if (!Array.isArray(content)) return content;

  return asObjects(content)
    .filter(({ cachePoint }) => !cachePoint)
    .map(asBlock);
}

function asBlock(block: JsonObject): JsonObject {
  const { toolUse, toolResult, reasoningContent, json } = block;

  if (isObject(toolUse)) return { ...toolUse, type: "tool_use", id: toolUse.toolUseId ?? null };
  if (isObject(toolResult)) {
    const { toolUseId = null, content = null, status } = toolResult;
    return { type: "tool_result", tool_use_id: toolUseId, content: asBlocks(content), is_error: status === "error" };
  }
  if (isObject(reasoningContent)) {
    const { text } = asObject(reasoningContent.reasoningText);
    return text === undefined
      ? { type: "redacted_thinking", ...reasoningContent }
      : { type: "thinking", thinking: text };
  }

  return json === undefined ? block : { text: asWritten(json) };
}
