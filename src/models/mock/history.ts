// Reads a request's history as a strict server would, to find its place in a script.

import type { Conversation } from "../../protocols/conversation";

export interface History {
  /** How many replies the model has given. */
  replies: number;
  /** Calls that still need a result. */
  open: string[];
  /** A result that belongs to no call, or a call that was passed over. */
  orphan?: string;
}

export const NO_HISTORY: History = { replies: 0, open: [] };

export function readHistory({ entries }: Conversation, earlier: History, resultsComeFirst: boolean): History {
  const history = { ...earlier, open: [...earlier.open] };
  let isAsked = earlier.replies > 0 || !entries.some(({ kind }) => kind === "user");

  for (const entry of entries) {
    if (entry.kind === "user") {
      isAsked = true;
      if (resultsComeFirst) history.orphan ??= history.open[0];
    } else if (entry.kind === "reply") {
      // A greeting that stands before the user's first message is no reply from the script.
      if (isAsked) history.replies += 1;
      history.open.push(...entry.calls.map(({ id }) => id));
    } else if (entry.kind === "result") {
      const { id = "" } = entry;
      if (!history.open.includes(id)) history.orphan ??= id;
      history.open = history.open.filter((each) => each !== id);
    }
  }

  return { ...history, orphan: history.orphan ?? history.open[0] };
}

/** For a request that asks for ReAct text, how many actions it has already seen answered. */
export function reactTurnsIn({ entries, tools = [] }: Conversation): number | undefined {
  const whole = entries.flatMap(({ kind, text }) => (kind === "extra" ? [] : text)).join("\n");
  if (tools.length > 0 || !whole.includes("Action Input:")) return undefined;

  // The instructions show the format with an example, so only what follows the question counts.
  const scratchpad = whole.split(/^Question:/m).at(-1) ?? "";
  return scratchpad.match(/^Observation:/gm)?.length ?? 0;
}
