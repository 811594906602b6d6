// Turns the messages that a hook returned back into sources that any server would accept.

import { canonical, isObject, type Json } from "../../core/json";
import { messageSchema } from "../../core/message-schema";
import type { Message } from "../../core/messages";
import type { Problem } from "../../core/problem";
import { createSource, messageOf, type DroppedSource, type Source } from "../../core/request";
import { problem } from "./problems";

interface Rewritten {
  sources: readonly Source[];
  removed: DroppedSource[];
  problems: Problem[];
}

export function rewriteRequest(original: readonly Source[], returned: Json[]): Rewritten {
  const forModel = returned.filter((each) => !isObject(each) || each.role !== "notification");
  const parsed = messageSchema.array().min(1).safeParse(forModel);
  if (!parsed.success) return { sources: original, removed: [], problems: [problem("hook_bad_messages")] };

  const messages = withoutOrphans(parsed.data);
  const unused = original.map((source) => ({ source, text: canonical(messageOf(source)) }));

  const sources = messages.map((message, index) => {
    const text = canonical(message);
    const found = unused.findIndex((each) => each.text === text);
    const [kept] = found < 0 ? [] : unused.splice(found, 1);

    return kept?.source ?? createSource({ key: `hook:${index}`, kind: "hook", priority: "pinned", message });
  });

  return {
    sources,
    removed: unused.map(({ source: { message, wrap, ...info } }) => ({ ...info, reason: "hook" })),
    problems: messages.length < parsed.data.length ? [problem("hook_orphans")] : [],
  };
}

/** Servers refuse a call with no result, and a result with no call. */
function withoutOrphans(messages: Message[]): Message[] {
  const answered = new Set(messages.map((message) => message.role === "tool" && message.callId));
  const asked = new Set<string>();

  return messages.filter((message) => {
    if (message.role === "tool") return asked.has(message.callId);
    if (message.role !== "assistant") return true;
    if (!message.calls.every((call) => answered.has(call.id))) return false;

    for (const call of message.calls) asked.add(call.id);
    return true;
  });
}
