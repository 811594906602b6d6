// A gateway may send a finished call again. It must still run only once.

import { JSON_STRING } from "../core/json";
import type { ToolCall } from "../core/messages";

const STRING_OR_SPACE = new RegExp(`(${JSON_STRING.source})|\\s`, "g");

export function withoutRepeats(calls: ToolCall[]): ToolCall[] {
  const repeats = (call: ToolCall, earlier: ToolCall): boolean => call.id === earlier.id && asksTheSame(call, earlier);
  return calls.filter((call, at) => !call.id || !calls.slice(0, at).some((earlier) => repeats(call, earlier)));
}

/** Spacing aside. The arguments are not parsed, since that would make two long numbers one. */
export function asksTheSame(a: ToolCall, b: ToolCall): boolean {
  const unspaced = (call: ToolCall): string => call.arguments.replace(STRING_OR_SPACE, "$1");
  return a.name === b.name && unspaced(a) === unspaced(b);
}
