// Reads one LangChain message, in each of the ways in which the JavaScript and Python libraries save it.

import { asNumber, asObject, asObjects, asText, isObject, type JsonObject } from "../../../core/json";
import type { ToolCall } from "../../../core/messages";
import type { Usage } from "../../../core/model";
import { chatEntries } from "../../../protocols/chat/conversation";
import { callOf, otherFields, paragraphs, textOf, usageOf, type Entry } from "../../../protocols/conversation";
import { endingFor } from "../../../protocols/finish";
import { unread, unreadMessage, withoutToolParts } from "../../../protocols/unread";
import { reasonOf, withEnding } from "../endings";

const REASONING = /^(thinking|reasoning|reasoning_content)$/;
/** A provider's own form of a call stays in the content, beside LangChain's in `tool_calls`. */
const CALL_BLOCK =
  /^(tool_use|tool_call|tool_call_chunk|function_call|functionCall|custom_tool_call|input_json_delta)$/;

export interface LangChainMessage extends JsonObject {
  /** Such as `human` or `ai`. It is empty for anything that is not LangChain's. */
  type: string;
  isChunk: boolean;
}

/** A message is saved as a call of its class's constructor, as a type with its data, or as its fields. */
export function unwrapped(saved: JsonObject): LangChainMessage {
  const isConstructor = saved.lc !== undefined && isObject(saved.kwargs) && Array.isArray(saved.id);
  const fields = asObject(isConstructor ? saved.kwargs : saved.type && isObject(saved.data) ? saved.data : saved);
  const name = asText(isConstructor ? [saved.id].flat().at(-1) : saved.type);
  const type = name.replace(/Message(Chunk)?$/, "").toLowerCase();

  return { ...fields, type: "content" in fields ? type : "", isChunk: name.endsWith("Chunk") };
}

export function langChainEntries(saved: JsonObject): Entry[] {
  const message = unwrapped(saved);
  const { type, content = null, role = null } = message;

  switch (type) {
    case "ai":
      return withEnding(replyEntries(message), asObject(message.response_metadata));
    case "human":
      return chatEntries({ role: "user", content });
    case "system":
      return chatEntries({ role: "system", content });
    case "tool":
    case "function":
      return [resultOf(message), ...otherFields({ artifact: message.artifact ?? null }, "")];
    case "chat":
    case "generic":
      return chatEntries({ role, content });
    default:
      // A graph also takes messages in OpenAI's form.
      return saved.role ? chatEntries(saved) : [unreadMessage(saved)];
  }
}

function resultOf({ content, tool_call_id: id, name, status }: JsonObject): Entry {
  return { kind: "result", id: asText(id), name: asText(name), text: textOf(content), isError: status === "error" };
}

function replyEntries(message: JsonObject): Entry[] {
  const metadata = asObject(message.response_metadata);
  const calls = callsIn(message);
  const isOfType = (pattern: RegExp) => (block: unknown) => pattern.test(asText(asObject(block).type));
  const [isThought, isCall] = [isOfType(REASONING), isOfType(CALL_BLOCK)];

  const blocks = [message.content ?? ""].flat();
  const { said, strays } = withoutToolParts(blocks.filter((block) => !isThought(block) && !isCall(block)));
  const missed = calls.length === 0 ? blocks.filter(isCall) : [];

  const reply: Entry = {
    kind: "reply",
    text: textOf(said),
    calls,
    reasoning: paragraphs(asObjects(blocks).filter(isThought).map(thoughtOf)) || thoughtOf(message.additional_kwargs),
    truncated: endingFor(reasonOf(metadata))?.kind === "truncated",
    usage: usageIn(asObject(message.usage_metadata)),
    model: asText(metadata.model_name ?? metadata.model),
  };

  return [reply, ...strays, ...missed.map((block) => unread(asText(asObject(block).type), block))];
}

/** Older versions have calls only in the provider's form. An invalid call is one whose arguments are not JSON. */
function callsIn({
  tool_calls: valid,
  invalid_tool_calls: invalid,
  additional_kwargs: others,
}: JsonObject): ToolCall[] {
  const calls = [...asObjects(valid), ...asObjects(invalid)].map(({ id, name, args }) => callOf(id, name, args));
  if (calls.length > 0) return calls;

  const { tool_calls = null, function_call = null } = asObject(others);
  const [reply] = chatEntries({ role: "assistant", content: "", tool_calls, function_call });
  return reply?.kind === "reply" ? reply.calls : [];
}

function thoughtOf(holder: unknown): string {
  const { thinking, reasoning, reasoning_content: content, summary } = asObject(holder);
  return (
    asText(thinking ?? content) ||
    asText(reasoning) ||
    textOf(summary ?? asObject(reasoning).summary ?? asObject(content).text)
  );
}

function usageIn({
  input_tokens,
  output_tokens,
  input_token_details,
  output_token_details,
}: JsonObject): Usage | undefined {
  const usage = usageOf(input_tokens, output_tokens);
  const cached = asNumber(asObject(input_token_details).cache_read);

  return usage && { ...usage, cached, reasoning: asNumber(asObject(output_token_details).reasoning) };
}
