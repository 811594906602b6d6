// How a ReAct reply was read, as the journal records it and the page shows it.

import type { JsonObject } from "./json";
import type { Problem } from "./problem";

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
