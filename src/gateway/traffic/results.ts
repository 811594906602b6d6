// Pairs the results that a request brings with the calls of the reply that it goes on from.

import type { ToolCall, ToolMessage } from "../../core/messages";
import type { Exchange } from "../exchange";

/** A side call may quote results too, but only the lane's own next request gives them. */
export function resultsByCall({ previous, lane, results = [] }: Exchange): Map<ToolCall, ToolMessage> {
  const pairs = new Map<ToolCall, ToolMessage>();
  const calls = previous?.lane === lane ? previous.calls : [];

  for (const result of results) {
    // An agent may give a call an id of its own, but not another tool.
    const open = calls.filter((call) => !pairs.has(call) && (call.name === result.name || !result.name));
    const call = open.find(({ id }) => id === result.callId) ?? open[0];
    if (call) pairs.set(call, result);
  }

  return pairs;
}
