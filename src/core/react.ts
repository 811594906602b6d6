// ReAct's text protocol: what a parse yields, and how a well-behaved model writes a step.

import type { JsonObject } from "./json";
import type { Problem } from "./problem";
import { labelAt } from "./react-label";

/** Offsets into the reply as the model wrote it. */
export type TextRange = [start: number, end: number];

export type ReactRepair =
  | "decorated_label"
  | "numbered_label"
  | "chinese_label"
  | "short_label"
  | "fenced_reply"
  | "fenced_input"
  | "reasoning_block"
  | "bracket_call"
  | "call_syntax"
  | "json_action"
  | "decorated_name"
  | "loose_json"
  | "bare_input"
  | "missing_input"
  | "invented_observation"
  | "extra_directive"
  | "trailing_text";

export type ReactMove =
  | { kind: "action"; tool: string; input: JsonObject | string }
  | { kind: "final"; answer: string }
  | { kind: "unreadable"; problem: Problem };

export interface ReactParse {
  move: ReactMove;
  thought: string;
  repairs: ReactRepair[];
  /** `cut` is the tail that was ignored; the scratchpad keeps only what comes before it. */
  ranges: Partial<Record<"thought" | "tool" | "input" | "answer" | "cut", TextRange>>;
}

/** A reasoning tag, a chat template's token, or an opening quote that could be taken for the writer's own. */
const MARKUP = /<\/?(?:think|reasoning)|<[|｜]|^"/i;
const FENCE = /`{3,}|~{3,}/g;
const OPENS_DATA = /^\s*[{<]/m;

/** The input is written as given, so that a script can send broken JSON. */
export function writeReactAction(step: { thought: string; tool: string; input: string }): string {
  const thought = step.thought.trim();
  const misleads = looksLikeProtocol(thought) || countFences(thought) > 0 || OPENS_DATA.test(thought);
  const opening = thought ? `Thought: ${misleads ? quote(thought) : thought}\n` : "";

  return `${opening}Action: ${step.tool}\nAction Input: ${step.input}`;
}

export function writeReactAnswer(text: string): string {
  const answer = text.trim();
  const misleads = looksLikeProtocol(answer) || countFences(answer) % 2 === 1;

  return `Final Answer: ${misleads ? quote(answer) : answer}`;
}

function looksLikeProtocol(prose: string): boolean {
  return MARKUP.test(prose) || prose.split("\n").some((line) => labelAt(line, 0));
}

function countFences(prose: string): number {
  return prose.match(FENCE)?.length ?? 0;
}

/** One line of JSON, in which nothing can start a line. The parser decodes only strings with an escape, hence the `\n`. */
function quote(prose: string): string {
  return JSON.stringify(`${prose}\n`).replaceAll("</", "<\\/");
}
