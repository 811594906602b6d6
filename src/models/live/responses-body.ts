// The body of a Responses request: the whole history, or only what the server does not yet have.

import { presetOf } from "../../core/connection";
import { asObjects } from "../../core/json";
import type { AssistantMessage, Message } from "../../core/messages";
import { messageOf, messagesOf, type ModelRequest, type Source } from "../../core/request";
import { sameSource } from "../../journal/request-log";
import { opaqueFor, sendableArguments, type Wire } from "./wire";

/** A request that a server has answered and remembers. */
export interface Link {
  responseId: string;
  sources: readonly Source[];
  reply: AssistantMessage;
}

/** Sources whose new text may simply follow their old. Any other change needs the history sent again. */
const REPLACEABLE = ["instructions", "plan", "feedback", "catalogue", "skill", "resource"];

export function chains(wire: Wire): boolean {
  return wire.api === "responses" && (wire.chain ?? presetOf(wire) === "openai");
}

export function continuation(request: ModelRequest, link: Link | undefined): Wire["continues"] {
  if (!link || request.fresh || request.expects !== "calls") return undefined;

  const now = new Map(request.sources.map((source) => [source.key, source]));
  for (const old of link.sources) {
    const source = now.get(old.key);
    if (source && sameSource(old, source)) now.delete(old.key);
    else if (!source || !REPLACEABLE.includes(old.kind)) return undefined;
  }

  const unsent = [...now.values()];
  const reply = unsent.find(({ message }) => message === link.reply);
  return (
    reply && { responseId: link.responseId, sources: unsent.filter((each) => each !== reply).map(({ key }) => key) }
  );
}

export function responsesBody(request: ModelRequest, wire: Wire): object {
  const { continues } = wire;
  const all = messagesOf(request);
  const sent = continues ? request.sources.filter(({ key }) => continues.sources.includes(key)).map(messageOf) : all;
  const hasTools = request.tools.length > 0;

  return {
    model: wire.model,
    instructions: all.flatMap(({ role, content }) => (role === "system" ? [content] : [])).join("\n\n") || undefined,
    previous_response_id: continues?.responseId,
    input: sent.flatMap((message) => itemsOf(message, wire)),
    tools: hasTools ? request.tools.map((tool) => ({ type: "function", ...tool, strict: false })) : undefined,
    tool_choice: hasTools ? wire.toolChoice : undefined,
    temperature: wire.temperature,
    max_output_tokens: wire.maxTokens,
    reasoning: wire.reasoningEffort ? { effort: wire.reasoningEffort, summary: "auto" } : undefined,
    store: chains(wire),
    ...wire.extraBody,
    stream: true,
  };
}

function itemsOf(message: Message, wire: Wire): object[] {
  if (message.role === "system") return [];
  if (message.role === "user") return [{ role: "user", content: message.content }];
  if (message.role === "tool")
    return [{ type: "function_call_output", call_id: message.callId, output: message.content }];

  const { reasoning, phase } = opaqueFor(wire, message);
  const content = [{ type: "output_text", text: message.content }];

  return [
    ...asObjects(reasoning),
    ...(message.content ? [{ type: "message", role: "assistant", content, phase }] : []),
    ...message.calls.map((call) => ({
      type: "function_call",
      call_id: call.id,
      name: call.name,
      arguments: sendableArguments(call),
    })),
  ];
}
