// What a sub-agent kept out of its caller's context.

import { tokensOf, type Source } from "../core/request";
import type { RunView } from "./run-view";
import { replyOf, type AgentView } from "./turns";

export interface Spared {
  turns: number;
  /** An estimate of all that its requests held, each source counted once, but for the task that the caller wrote. */
  tokens: number;
  /** Its last request. */
  seq: number;
}

/** Nothing, unless the source is the result of a sub-agent that asked its model. */
export function sparedBy(view: RunView, source: Source): Spared | undefined {
  const agent = agentBehind(view, source);
  const last = agent?.turns.at(-1);
  if (!agent || !last) return undefined;

  const sources = new Map<string, Source>();
  for (const { seq } of agent.turns) {
    for (const each of view.requests.at(seq).sources) sources.set(`${each.key} ${each.tokens}`, each);
  }
  const unseen = [...sources.values()].filter(({ message }) => message.content !== agent.started.task);
  const turns = agent.turns.filter((turn) => turn.role === "turn" && replyOf(turn)).length;

  return { turns, tokens: tokensOf(unseen), seq: last.seq };
}

function agentBehind({ turns }: RunView, { kind, label, message }: Source): AgentView | undefined {
  if (kind !== "result" || !turns.agentTools.has(label)) return undefined;

  const calls = [...turns.calls.values()].filter(({ call, finished }) => finished && call.name === label);
  // A result that was cut to fit is a copy, and a user's own loop may quote one in a message of its own.
  const call =
    calls.find(({ finished }) => finished?.message === message) ??
    calls.findLast((each) =>
      message.role === "tool"
        ? each.call.id === message.callId
        : message.content.includes(each.finished?.message.content ?? ""),
    );

  return call?.agent;
}
