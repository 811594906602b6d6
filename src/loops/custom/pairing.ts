// Finds a call with no result, or a result with no call. A script would answer such a request, but a server refuses it.

import type { Message } from "../../core/messages";
import type { Problem } from "../../core/problem";
import { problem } from "./problems";

export function pairingFault(messages: readonly Message[]): Problem | undefined {
  let unanswered: string[] = [];

  for (const message of messages) {
    if (message.role === "tool") {
      if (!unanswered.includes(message.callId)) return problem("own_result_without_call", { id: message.callId });
      unanswered = unanswered.filter((id) => id !== message.callId);
    } else if (unanswered.length > 0) {
      break;
    } else if (message.role === "assistant") {
      unanswered = message.calls.map(({ id }) => id);
    }
  }

  const [id] = unanswered;
  return id === undefined ? undefined : problem("own_call_without_result", { id });
}
