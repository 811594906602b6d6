// A user's own loop may return what no reply says, and then its answer needs a line of its own.

import type { EventOf } from "../journal/events";
import type { RunView } from "./run-view";
import { replyOf } from "./turns";

export function ownAnswerAt(view: RunView, { seq, stop }: EventOf<"run.stopped">): string | undefined {
  if (view.scenarioAt(seq).loop !== "custom") return undefined;

  const turn = view.turnAt(seq);
  return turn && replyOf(turn)?.message.content === stop.answer ? undefined : stop.answer;
}
