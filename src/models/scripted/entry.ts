// Turns a written reply, from a script or a rule, into what a model would send.

import type { AssistantMessage } from "../../core/messages";
import type { ModelCall, Reply } from "../../core/model";
import { ProblemError } from "../../core/problem";
import type { ModelRequest } from "../../core/request";
import type { ScriptedCall, ScriptEntry } from "../../core/script";
import { writeReactAction, writeReactAnswer } from "../../react-text/write";
import { problem } from "../problems";

export type ScriptedReply = Pick<Reply, "message" | "truncated"> & Pick<ScriptEntry, "fails">;

export interface EntryTurn extends ScriptEntry {
  /** It makes a later call of the entry that the turn before it began. */
  isSequel?: boolean;
}

/** ReAct makes one call a turn, so there an entry with several calls becomes several turns. */
export function turnsOf(entry: ScriptEntry, expects: ModelRequest["expects"]): EntryTurn[] {
  if (expects !== "react") return [entry];

  const { calls = [], say = "", ...rest } = entry;
  if (rest.raw !== undefined || rest.error !== undefined) return [rest];
  if (calls.length === 0) return [{ ...rest, raw: say.trim() && writeReactAnswer(say) }];

  return calls.map((call, index) => ({
    ...rest,
    raw: writeReactAction({ thought: index === 0 ? say : "", tool: call.tool, input: argumentText(call) }),
    fails: index === 0 ? rest.fails : undefined,
    isSequel: index > 0,
  }));
}

/** A call without an id is given one that begins with `idPrefix`, and says where the reply stands. */
export function replyFrom(
  entry: ScriptEntry,
  idPrefix: string,
  { lane, index }: Pick<ModelCall, "lane" | "index">,
): ScriptedReply {
  if (entry.error !== undefined) throw new ProblemError(problem("scripted_error", { reason: entry.error }));

  const calls = (entry.calls ?? []).map((call, at) => ({
    id: call.id ?? `${idPrefix}_${lane && `${lane}_`}${index + 1}_${at + 1}`,
    name: call.tool,
    arguments: argumentText(call),
  }));

  const message: AssistantMessage = { role: "assistant", content: entry.raw ?? entry.say ?? "", calls };
  if (entry.reasoning) message.reasoning = entry.reasoning;

  return { message, truncated: entry.truncated ?? false, fails: entry.fails };
}

function argumentText({ args = {} }: ScriptedCall): string {
  return typeof args === "string" ? args : JSON.stringify(args);
}
