// Reads a request's history as a strict server would, to find its place in a script.

import { asObjects, asText, asWritten, type JsonObject } from "../../core/json";

export interface History {
  /** How many replies the model has given. */
  replies: number;
  /** Calls that still need a result. */
  open: string[];
  /** A result that belongs to no call, or a call that was passed over. */
  orphan?: string;
}

export const NO_HISTORY: History = { replies: 0, open: [] };

export function readHistory(body: JsonObject, earlier: History): History {
  const history = { ...earlier, open: [...earlier.open] };
  const items = asObjects(body.messages ?? body.input);
  let isAsked = earlier.replies > 0 || !items.some(({ role }) => role === "user");
  let inReply = false;

  for (const item of items) {
    const isReply = item.role === "assistant" || item.type === "function_call" || item.type === "reasoning";
    // A greeting that stands before the user's first message is no reply from the script.
    isAsked ||= item.role === "user";
    if (isReply && isAsked && (!inReply || body.messages)) history.replies += 1;
    if (item.role === "user" && body.messages) history.orphan ??= history.open[0];
    inReply = isReply;

    history.open.push(...asObjects(item.tool_calls).map(({ id }) => asText(id)));
    if (item.type === "function_call") history.open.push(asText(item.call_id));

    if (item.role === "tool" || item.type === "function_call_output") {
      const id = asText(item.tool_call_id ?? item.call_id);
      if (!history.open.includes(id)) history.orphan ??= id;
      history.open = history.open.filter((each) => each !== id);
    }
  }

  return { ...history, orphan: history.orphan ?? history.open[0] };
}

/** For a request that asks for ReAct text, how many actions it has already seen answered. */
export function reactTurnsIn(body: JsonObject): number | undefined {
  const items = asObjects(body.messages ?? body.input);
  const texts = [asText(body.instructions), asText(body.input), ...items.map(({ content }) => asWritten(content))];
  if (asObjects(body.tools).length > 0 || !texts.some((text) => text.includes("Action Input:"))) return undefined;

  // The instructions show the format with an example, so only what follows the question counts.
  const scratchpad =
    texts
      .join("\n")
      .split(/^Question:/m)
      .at(-1) ?? "";
  return scratchpad.match(/^Observation:/gm)?.length ?? 0;
}
