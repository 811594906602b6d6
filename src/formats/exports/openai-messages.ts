// A run's whole conversation as the body of a Chat Completions request.

import { pretty } from "../../core/json";
import type { Message } from "../../core/messages";
import { mayAnswer } from "../../core/purpose";
import { chatMessage, chatTool } from "../../protocols/chat/messages";
import type { RunView } from "../../views/run-view";
import { replyOf, type Item } from "../../views/turns";

export function openAiMessages(view: RunView): string {
  const turn = view.turns.turns.find(({ role, within }) => role === "turn" && !within);
  const request = turn && view.requests.at(turn.seq);
  const opening = request?.sources
    .filter(({ kind }) => kind === "instructions" || kind === "task")
    .map(({ message }) => message);
  const messages = [...(opening ?? []), ...view.turns.items.flatMap(messagesOf)];

  return pretty({
    messages: messages.map(chatMessage),
    ...(request?.tools.length && { tools: request.tools.map(chatTool) }),
  });
}

/** A ReAct action becomes a call, so that its result has something to answer. A sub-agent's work is no part of it. */
function messagesOf(item: Item): Message[] {
  if (item.kind === "input") return item.delivered ? [item.input.message] : [];
  if (item.kind !== "turn" || item.within || !mayAnswer(item)) return [];

  const reply = replyOf(item)?.message;
  if (!reply) return [];

  const results = item.calls.flatMap(({ finished }) => finished?.message ?? []);
  return [item.parse ? { ...reply, calls: item.calls.map(({ call }) => call) } : reply, ...results];
}
