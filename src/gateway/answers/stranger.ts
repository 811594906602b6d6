// Places a request that holds none of this gateway's replies. It may hold the script's all the same, if its history
// was written by hand or the mock has been started again.

import type { AssistantMessage } from "../../core/messages";
import type { ScriptEntry } from "../../core/script";
import type { AgentRequest } from "../exchange";
import { scratchpadOf } from "../traffic/react";

/** How many of the script's replies it has had. */
export function placeOfStranger(request: AgentRequest, entries: readonly ScriptEntry[]): number {
  if (request.isReact) return observationsIn(request);

  const replies = request.messages.filter((message) => message.role === "assistant");
  const newest = replies.at(-1);
  const places = newest ? entries.flatMap((entry, at) => (isReplyOf(entry, newest) ? at + 1 : [])) : [];

  // Where the script says the same twice, the length of the history tells which is meant.
  return places.findLast((place) => place <= replies.length) ?? places[0] ?? 0;
}

function isReplyOf({ raw, say = "", calls = [] }: ScriptEntry, { content, calls: made }: AssistantMessage): boolean {
  const isSameCalls = calls.length === made.length && calls.every(({ tool }, at) => tool === made[at]?.name);
  return isSameCalls && (calls.length > 0 || (raw ?? say).trim() === content.trim());
}

/** A prompt shows the format with an example, so only what follows the question counts. */
function observationsIn(request: AgentRequest): number {
  const [, ...questions] = scratchpadOf(request).split(/^Question:/m);
  return questions.at(-1)?.match(/^Observation:/gm)?.length ?? 0;
}
