// A run as its user saw it: their own messages and the agent's answers, with none of the work between.

import { MAIN_LANE } from "../core/lanes";
import { mayAnswer } from "../core/purpose";
import type { RunView } from "./run-view";
import { replyOf, type Item } from "./turns";

interface Utterance {
  from: "user" | "agent";
  text: string;
}

/** It ends with the user's latest message. The answer to that is the run's own. */
export function conversationOf(view: RunView): Utterance[] {
  const said: Utterance[] = [{ from: "user", text: view.settingsAt(view.last).task }];
  let answer: string | undefined;

  for (const item of view.turns.items) {
    answer = answerIn(item) ?? answer;
    if (item.kind !== "input" || !item.delivered) continue;

    if (answer) said.push({ from: "agent", text: answer });
    said.push({ from: "user", text: item.input.message.content });
    answer = undefined;
  }

  return said;
}

/** A follow-up that was waiting keeps the run from stopping, so an answer may be in a turn alone. */
function answerIn(item: Item): string | undefined {
  if (item.kind === "event" && item.event.type === "run.stopped") return item.event.stop.answer;
  if (item.kind !== "turn" || item.lane !== MAIN_LANE || !mayAnswer(item)) return undefined;
  if (item.calls.length > 0 || item.refusal) return undefined;

  if (item.parse) return item.parse.move.kind === "final" ? item.parse.move.answer : undefined;
  return replyOf(item)?.message.content;
}
