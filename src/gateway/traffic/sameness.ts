// Whether a message is one that was seen before. An agent sends its whole history each turn, and it is kept once.

import { sameJson } from "../../core/json";
import type { Message, ToolCall } from "../../core/messages";
import { asksTheSame } from "../../protocols/repeats";
import { replyOf, type AgentRequest, type Exchange } from "../exchange";

/** Reasoning is left aside, since agents differ in whether they send it back. */
export function sameMessage(a: Message | undefined, b: Message | undefined): boolean {
  if (a === b) return true;
  if (!a || !b || a.role !== b.role || a.content !== b.content) return false;

  if (a.role === "tool" && b.role === "tool") return a.callId === b.callId && a.isError === b.isError;
  if (a.role !== "assistant" || b.role !== "assistant") return true;
  return a.calls.length === b.calls.length && a.calls.every((call, at) => sameCall(call, b.calls[at] as ToolCall));
}

function sameCall(a: ToolCall, b: ToolCall): boolean {
  return a.id === b.id && a.name === b.name && (a.arguments === b.arguments || asksTheSame(a, b));
}

export function sameRequest(a: AgentRequest, b: AgentRequest): boolean {
  const [{ messages, ...rest }, { messages: others, ...otherRest }] = [a, b];
  const isSameHistory =
    messages.length === others.length && messages.every((each, at) => sameMessage(each, others[at]));

  return isSameHistory && sameJson(rest, otherRest);
}

/** The request, with the very messages and tools of an earlier exchange wherever it repeats them. */
export function sharedWith(earlier: Exchange, request: AgentRequest): AgentRequest {
  const known = [...earlier.request.messages, replyOf(earlier)];
  let next = 0;

  const messages = request.messages.map((message) => {
    let at = next;
    while (at < known.length && !sameMessage(known[at], message)) at += 1;
    if (at === known.length) return message;

    next = at + 1;
    return known[at] as Message;
  });

  const { tools } = earlier.request;
  return { ...request, messages, tools: sameJson(tools, request.tools) ? tools : request.tools };
}
