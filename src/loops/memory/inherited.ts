// Arranges another agent's history as exchanges. A server refuses a call that its result does not follow at once.

import type { ToolCall } from "../../core/messages";
import { NO_RESULT } from "../../core/recorded";
import { createSource, type Source } from "../../core/request";

/** A late result goes back to its call, and a call that never had one gets a notice that says so. */
export function exchangesIn(sources: readonly Source[]): Source[][] {
  const exchanges: Source[][] = [];
  /** By a call's id, the latest exchange that made it. Some agents use an id again. */
  const callers = new Map<string, Source[]>();

  for (const source of sources) {
    const { message } = source;
    const exchange = message.role === "tool" ? callers.get(message.callId) : undefined;

    if (exchange) exchange.push(source);
    else exchanges.push([source]);

    if (message.role === "assistant") for (const { id } of message.calls) callers.set(id, exchanges.at(-1) as Source[]);
  }

  return exchanges.map(withEveryResult);
}

function withEveryResult(exchange: Source[]): Source[] {
  const [reply, ...results] = exchange;
  if (reply?.message.role !== "assistant") return exchange;

  const answered = new Set(results.map(({ message }) => message.role === "tool" && message.callId));
  const unanswered = reply.message.calls.filter(({ id }) => !answered.has(id));

  return [...exchange, ...unanswered.map((call) => noticeFor(call, reply))];
}

function noticeFor({ id, name }: ToolCall, { key, priority }: Source): Source {
  const message = { role: "tool", content: NO_RESULT, callId: id, name, isError: false } as const;
  return createSource({ key: `${key}:${id}`, kind: "notice", label: name, priority, message });
}
