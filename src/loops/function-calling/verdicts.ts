// Who may overrule "calls mean go on, and no calls means done": a hook, a tool, a guard or the user.
// Each function returns the stop that ends the run, or nothing if the model gets another turn.

import type { Batch, Context } from "../../core/context";
import type { AssistantMessage } from "../../core/messages";
import type { Stop } from "../../core/stop";
import type { Chat } from "./chat";
import type { TurnVerdict } from "./hooks";

/** Looks at an answer before it ends the run. A guard that refuses one also tells the model why. */
export type Guard = (context: Context, chat: Chat) => "accepted" | "refused";

export async function stopAfterCalls(
  context: Context,
  chat: Chat,
  reply: AssistantMessage,
  batch: Batch,
): Promise<Stop | undefined> {
  const verdict = await chat.finishTurn(context, reply, batch.results);
  if (verdict === "end") return { reason: "terminated", answer: reply.content };
  if (!batch.terminate || isAskedToGoOn(context, verdict)) return undefined;

  return { reason: "terminated" };
}

export async function stopAfterAnswer(
  context: Context,
  chat: Chat,
  answer: AssistantMessage,
  guard?: Guard,
): Promise<Stop | undefined> {
  const verdict = await chat.finishTurn(context, answer, []);
  if (verdict === "end") return { reason: "terminated", answer: answer.content };
  if (guard?.(context, chat) === "refused" || isAskedToGoOn(context, verdict)) return undefined;

  return { reason: "final_answer", answer: answer.content };
}

/** The inbox comes first, so that a turn which the hook forces also delivers the user's follow-up. */
function isAskedToGoOn(context: Context, verdict: TurnVerdict): boolean {
  return context.takeWaitingInput() || verdict === "continue";
}
