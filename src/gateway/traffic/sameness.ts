// Whether a message is one that was seen before. An agent sends its whole history each turn, and it is kept once.

import { isObject, sameJson } from "../../core/json";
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

  return withToolsOf(earlier, { ...request, messages });
}

/** An agent offers the same tools in each of its conversations, and they too are kept once. */
export function withToolsOf(earlier: Exchange | undefined, request: AgentRequest): AgentRequest {
  const tools = earlier?.request.tools;
  return tools && sameValue(tools, request.tools) ? { ...request, tools } : request;
}

/** As `sameJson`, to which the order of keys matters too, but without writing either value out. */
function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((each, at) => sameValue(each, b[at]));
  if (!isObject(a) || !isObject(b)) return false;

  const names = Object.keys(a);
  return sameValue(names, Object.keys(b)) && names.every((name) => sameValue(a[name], b[name]));
}
