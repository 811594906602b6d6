// What a strict server would refuse in a request, so that an agent that passes the mock does not fail in earnest.

import type { Message } from "../../core/messages";
import { protocolOf } from "../../protocols/list";
import type { Recalled } from "../traffic/memory";

const UNKNOWN = {
  reply: "Its previous_response_id or previous_message_id names no stored reply.",
  part: "An item_reference names no stored item.",
};

export function faultIn({ request, body, unknown }: Recalled): string | undefined {
  const { server } = protocolOf(request);
  const fault = server.faultIn(body) ?? (unknown && UNKNOWN[unknown]);
  if (fault) return fault;

  const orphan = orphanIn(request.messages, server.resultsComeFirst);
  return orphan === undefined ? undefined : `Call "${orphan}" and its output must both be sent.`;
}

/** The id of a result that belongs to no call, or of a call that was passed over. */
function orphanIn(messages: Message[], resultsComeFirst: boolean): string | undefined {
  let open: string[] = [];

  for (const message of messages) {
    if (message.role === "user" && resultsComeFirst && open.length > 0) break;
    if (message.role === "assistant") for (const { id } of message.calls) open.push(id);
    if (message.role !== "tool") continue;
    if (!open.includes(message.callId)) return message.callId;

    open = open.filter((id) => id !== message.callId);
  }

  return open[0];
}
