// A reply that a server blocked or gave up on is no answer. This keeps the server's reason as a note.

import { asObjects, asText, type JsonObject } from "../../core/json";
import { extra, paragraphs, type Entry } from "../../protocols/conversation";
import { endingFor } from "../../protocols/finish";
import { unread } from "../../protocols/unread";
import { isReply } from "./transcript";

const LABEL = "ended early";

/** The model tried to call a tool, and the server did not pass the call on. */
const LOST_CALL = /^(malformed|unexpected|too_many)_(function|tool)_/i;
/** Gemini's and Bedrock's words for it, beyond those that servers have in common. */
const BLOCKED = /^(other|language|spii|image_\w+|malformed_\w+|missing_thought_signature|guardrail_intervened)$/i;

export function isEarlyEnd(entry: Entry): boolean {
  return entry.kind === "extra" && entry.label === LABEL;
}

/** The fields of a response, in any API, among which it says why it ended. */
export function endingIn(body: JsonObject): JsonObject {
  return asObjects(body.candidates ?? body.choices)[0] ?? body;
}

export function reasonOf({ finish_reason, finishReason, stop_reason, stopReason }: JsonObject): string {
  return asText(finish_reason ?? finishReason ?? stop_reason ?? stopReason);
}

/** The last reply is the one that ended so. If nothing of it came, it is no turn. */
export function withEnding(entries: Entry[], ending: JsonObject): Entry[] {
  const reason = reasonOf(ending);
  const kind = endingFor(reason)?.kind;
  const isCallLost = LOST_CALL.test(reason);
  if (kind !== "failed" && kind !== "filtered" && !isCallLost && !BLOCKED.test(reason)) return entries;

  const text = paragraphs([reason, asText(ending.finishMessage ?? ending.finish_message)]);
  const reply = entries.findLast(isReply);
  const isEmpty = reply && !reply.text && !reply.reasoning && reply.calls.length === 0;

  return [
    ...entries.filter((each) => !isEmpty || each !== reply),
    isCallLost ? unread(LABEL, text) : extra(LABEL, text),
  ];
}
