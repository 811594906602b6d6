// Gives every call of a run an id of its own.

import type { AssistantMessage } from "../core/messages";
import type { ModelRequest } from "../core/request";

/** Results and evidence are matched by id, and servers leave ids out or repeat them. */
export function withUniqueIds(
  message: AssistantMessage,
  { sources }: ModelRequest,
  used: Set<string>,
): AssistantMessage {
  for (const source of sources) if (source.message.role === "tool") used.add(source.message.callId);

  const calls = message.calls.map((call) => {
    let { id } = call;
    for (let count = used.size + 1; !id || used.has(id); count += 1) id = `call_${count}`;

    used.add(id);
    return { ...call, id };
  });

  return { ...message, calls };
}
