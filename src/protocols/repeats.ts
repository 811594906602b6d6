// A gateway may send a finished call again. It must still run only once.

import { JSON_STRING } from "../core/json";
import type { ToolCall } from "../core/messages";

const STRING_OR_SPACE = new RegExp(`(${JSON_STRING.source})|\\s`, "g");

/** A call is compared with many others. Its fields must not change once it has been. */
const unspacedArguments = new WeakMap<ToolCall, string>();

export function withoutRepeats(calls: ToolCall[]): ToolCall[] {
  return firstOfEach(calls, (call, earlier) => call.id !== "" && call.id === earlier.id && asksTheSame(call, earlier));
}

export function firstOfEach<Call>(calls: Call[], repeats: (call: Call, earlier: Call) => boolean): Call[] {
  return calls.filter((call, at) => !calls.slice(0, at).some((earlier) => repeats(call, earlier)));
}

/** Spacing aside. The arguments are not parsed, since that would make two long numbers one. */
export function asksTheSame(a: ToolCall, b: ToolCall): boolean {
  return a.name === b.name && unspaced(a) === unspaced(b);
}

function unspaced(call: ToolCall): string {
  const text = unspacedArguments.get(call) ?? call.arguments.replace(STRING_OR_SPACE, "$1");
  unspacedArguments.set(call, text);

  return text;
}
