// Places a request that holds none of this gateway's replies. It may hold the script's all the same, if its history
// was written by hand or the mock has been started again.

import { asWritten } from "../../core/json";
import type { AssistantMessage } from "../../core/messages";
import type { ScriptEntry } from "../../core/script";
import { asksTheSame } from "../../protocols/repeats";
import type { AgentRequest } from "../exchange";

/** How many of the script's replies it has had. Replies that are not the script's, from its top, are examples. */
export function placeOfStranger({ isReact, messages }: AgentRequest, entries: readonly ScriptEntry[]): number {
  if (isReact) return observationsIn(messages);

  // A greeting that stands before the user's first message is no reply.
  const asked = messages.findIndex(({ role }) => role === "user");
  const replies = messages.slice(asked + 1).filter((message) => message.role === "assistant");
  const isScript =
    replies.length <= entries.length && replies.every((reply, at) => isReplyOf(entries[at] ?? {}, reply));

  return isScript ? replies.length : 0;
}

function isReplyOf({ raw, say = "", calls = [] }: ScriptEntry, { content, calls: made }: AssistantMessage): boolean {
  if (calls.length !== made.length) return false;
  if (calls.length === 0) return (raw ?? say).trim() === content.trim();

  return made.every((call, at) => {
    const { tool = "", args = {} } = calls[at] ?? {};
    return asksTheSame(call, { id: call.id, name: tool, arguments: asWritten(args) });
  });
}

/** Instructions show the format with an example, so only what follows the user's question counts. */
function observationsIn(messages: AgentRequest["messages"]): number {
  const text = messages.flatMap(({ role, content }) => (role === "system" ? [] : content)).join("\n");
  const [, ...questions] = text.split(/^Question:/m);

  return questions.at(-1)?.match(/^Observation:/gm)?.length ?? 0;
}
