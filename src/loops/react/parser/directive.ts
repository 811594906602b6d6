// What the parser has found once a reply asks for something: an action, an answer, or one of them gone wrong.

import type { Problem } from "../../../core/problem";
import type { ReactMove, ReactParse, ReactRepair } from "../../../core/react";

export interface Directive {
  move: ReactMove;
  repairs: ReactRepair[];
  ranges: ReactParse["ranges"];
  /** Where the part of the reply that counts ends. Without it, nothing is cut. */
  end?: number;
  /** A JSON action may carry its own thought. */
  thought?: string;
}

export function unreadable(problem: Problem): Directive {
  return { move: { kind: "unreadable", problem }, repairs: [], ranges: {} };
}
