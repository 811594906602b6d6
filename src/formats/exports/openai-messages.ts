// A run's whole conversation as the body of a Chat Completions request.

import { pretty } from "../../core/json";
import type { Message } from "../../core/messages";
import { mayAnswer } from "../../core/purpose";
import { messagesOf } from "../../core/request";
import { chatMessage, chatTool } from "../../protocols/chat/messages";
import type { RunView } from "../../views/run-view";
import { replyOf, type Item, type TurnView } from "../../views/turns";

export function openAiMessages(view: RunView): string {
  const turns = view.turns.turns.filter(({ role, within }) => role === "turn" && !within);
  // A user's own loop may keep many conversations, and word each as it likes, so only a request is one that happened.
  const isOwn = view.start.scenario.loop === "custom";
  const turn = turns.at(isOwn ? -1 : 0);
  const request = turn && view.requests.at(turn.seq);
  const opening = request?.sources
    .filter(({ kind }) => kind === "instructions" || kind === "task")
    .map(({ message }) => message);

  const messages =
    isOwn && request
      ? [...messagesOf(request), ...exchangeOf(turn)]
      : [...(opening ?? []), ...view.turns.items.flatMap(messagesIn)];

  return pretty({
    messages: messages.map(chatMessage),
    ...(request?.tools.length && { tools: request.tools.map(chatTool) }),
  });
}

/** The reply, with the results of its own calls. */
function exchangeOf(turn: TurnView): Message[] {
  const reply = replyOf(turn)?.message;
  const answering = turn.calls.filter(({ call }) => reply?.calls.some(({ id }) => id === call.id));

  return reply ? [reply, ...answering.flatMap(({ finished }) => finished?.message ?? [])] : [];
}

/** A ReAct action becomes a call, so that its result has something to answer. A sub-agent's work is no part of it. */
function messagesIn(item: Item): Message[] {
  if (item.kind === "input") return item.delivered ? [item.input.message] : [];
  if (item.kind !== "turn" || item.within || !mayAnswer(item)) return [];

  const reply = replyOf(item)?.message;
  if (!reply) return [];

  const results = item.calls.flatMap(({ finished }) => finished?.message ?? []);
  return [item.parse ? { ...reply, calls: item.calls.map(({ call }) => call) } : reply, ...results];
}
