// A loop is handed its prompt and its task once. When a fork or an edit changes them, the new text takes the place of
// the old in each request, as it would in a built-in loop's.

import type { Message } from "../../core/messages";
import type { Problem } from "../../core/problem";
import type { Settings } from "../../core/settings";
import { problem } from "./problems";

type Wording = Pick<Settings, "system" | "task">;

interface Reworded {
  messages: Message[];
  fault?: Problem;
}

export function reworded(written: Message[], handed: Partial<Wording>, now: Wording): Reworded {
  let messages = written;
  let fault: Problem | undefined;

  for (const field of ["system", "task"] as const) {
    const old = handed[field] ?? now[field];
    if (old === now[field]) continue;

    const at = old ? placeOf(messages, old, field) : -1;
    const holder = messages[at];
    if (holder) messages = messages.with(at, { ...holder, content: holder.content.replace(old, () => now[field]) });
    else fault = problem("own_change_unused", { field });
  }

  return { messages, fault };
}

export function withEditedResults(messages: Message[], edited: ReadonlyMap<string, string>): Message[] {
  if (edited.size === 0) return messages;

  return messages.map((each) =>
    each.role === "tool" ? { ...each, content: edited.get(each.callId) ?? each.content } : each,
  );
}

/** Only the opening of a request is looked in, since a later message may quote the same words by chance. */
function placeOf(messages: Message[], text: string, field: keyof Wording): number {
  const opening = messages.slice(0, messages.findIndex(({ role }) => role === "user") + 1);
  const holds = ({ content }: Message): boolean => content.includes(text);

  return field === "system" ? opening.findIndex(holds) : opening.findLastIndex(holds);
}
