// A loop sends its whole history each turn, and writing that out would be most of a turn's cost. So a request leaves
// the sandbox without its first messages, as far as the last one held them. They are compared by value, since code may
// edit one.

import { ask } from "./calls";

interface Written {
  role?: unknown;
  content?: unknown;
  tool_call_id?: unknown;
  tool_calls?: { id?: unknown; function?: { name?: unknown; arguments?: unknown } }[];
}

/** A copy of the last request's messages. */
let sent: Written[] = [];

export function askModel(request: { messages?: unknown } | undefined): Promise<unknown> {
  if (!Array.isArray(request?.messages)) return ask("model", [request, 0, 0, 0]);

  // A loop that trims its history keeps the opening, leaves a gap, and goes on with the newer messages.
  const messages = request.messages as Written[];
  const opening = endOfShared(0, messages, 0);
  let start = opening;
  while (start < sent.length && !isSame(sent[start] as Written, messages[opening])) start += 1;
  const end = endOfShared(start, messages, opening);

  const added = messages.slice(opening + end - start);
  const reply = ask("model", [{ ...request, messages: added }, opening, start, end]);
  sent = sent.slice(0, opening).concat(sent.slice(start, end), JSON.parse(JSON.stringify(added)) as Written[]);

  return reply;
}

/** Where the last request, read from `start`, stops agreeing with these messages, read from `from`. */
function endOfShared(start: number, messages: Written[], from: number): number {
  const shift = from - start;
  let end = start;
  while (end < sent.length && isSame(sent[end] as Written, messages[end + shift])) end += 1;

  return end;
}

/** A field that holds an object never equals its copy, so such a message is simply sent again. */
function isSame(copy: Written | null, message: Written | undefined): boolean {
  if (!copy || !message) return false;
  if (copy.content !== message.content || copy.role !== message.role) return false;
  if (copy.tool_call_id !== message.tool_call_id) return false;

  const { tool_calls: calls } = copy;
  if (!calls) return !message.tool_calls;
  if (calls.length !== message.tool_calls?.length) return false;

  for (let index = 0; index < calls.length; index += 1) {
    const before = calls[index];
    const now = message.tool_calls[index];
    if (before?.id !== now?.id || before?.function?.name !== now?.function?.name) return false;
    if (before?.function?.arguments !== now?.function?.arguments) return false;
  }

  return true;
}
