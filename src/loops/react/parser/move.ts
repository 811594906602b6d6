// Decides what a name and its input amount to: a tool call, an answer in disguise, or no directive at all.

import type { Problem } from "../../../core/problem";
import type { TextRange } from "../../../core/react";
import { problem } from "../problems";
import { unreadable, type Directive } from "./directive";
import type { Input } from "./input";

const PLACEHOLDER =
  /^(?:|-+|null|(?:none|n\/a|no (?:further )?(?:action|tool)s?|not (?:needed|required|applicable))(?:[ ,.;].*)?|无|无需.*|不需要.*)$/is;
const FINISH = /^(?:finish|final[ _]?answer|最终答案)$/i;

/** `None` and its like: the model fills in the form, but wants no tool. */
export function isPlaceholder(name: string): boolean {
  return PLACEHOLDER.test(name);
}

export function isFinish(name: string): boolean {
  return FINISH.test(name);
}

export function directiveFor(name: string, tool: TextRange | undefined, input: Input | Problem): Directive {
  if (!("value" in input)) return { ...unreadable(input), ranges: tool ? { tool } : {} };

  const { value, repairs, range, end } = input;
  const answer = answerIn(name, value)?.trim();

  if (answer === undefined) {
    const ranges = { ...(tool && { tool }), ...(range && { input: range }) };
    return { move: { kind: "action", tool: name, input: value }, repairs, ranges, end };
  }

  if (!answer || !range) return unreadable(problem("react_empty_answer"));
  return {
    move: { kind: "final", answer },
    repairs: repairs.filter((each) => each !== "bare_input"),
    ranges: { answer: range },
    end,
  };
}

function answerIn(name: string, value: Input["value"]): string | undefined {
  if (!isFinish(name)) return undefined;
  if (typeof value === "string") return value;
  if (typeof value.answer === "string" && Object.keys(value).length === 1) return value.answer;

  // With other arguments, a name that a tool could have is taken for a tool.
  return /^\w+$/.test(name) ? undefined : JSON.stringify(value);
}
