// Facts that only a loop knows, recorded for the panels. No model reads a note.

import type { Plan } from "./plan";
import type { Problem } from "./problem";
import type { ReactParse } from "./react";

export type Note =
  /** How the latest reply was read as ReAct text. */
  | { kind: "parsed"; parse: ReactParse }
  /** The latest reply was sent back, for these reasons. */
  | { kind: "refused"; problems: Problem[] }
  | { kind: "plan"; plan: Plan }
  | { kind: "warning"; problem: Problem }
  /** Part of an imported transcript that is no message, or of a kind that Loopglass does not know. */
  | { kind: "extra"; label: string; text: string }
  | { kind: "tools_changed"; added: string[]; removed: string[] };
