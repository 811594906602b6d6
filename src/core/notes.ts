// Facts that only a loop knows, recorded for the panels. No model reads a note.

import { pretty, type Json } from "./json";
import type { Plan } from "./plan";
import type { Problem } from "./problem";
import type { ReactParse } from "./react";
import type { Words } from "./words";

/** The notes that the panels draw, each in a way of its own. */
export type DrawnNote =
  /** How the latest reply was read as ReAct text. */
  | { kind: "parsed"; parse: ReactParse }
  /** The latest reply was sent back, for these reasons. */
  | { kind: "refused"; problems: Problem[] }
  | { kind: "plan"; plan: Plan }
  | { kind: "warning"; problem: Problem }
  /** Part of an imported transcript that is no message, or of a kind that Loopglass does not know. */
  | { kind: "extra"; label: string; text: string }
  | { kind: "tools_changed"; added: string[]; removed: string[] };

/** A note that a loop declares for itself. A dot in its kind, as in "critic.verdict", keeps it apart from those above. */
export interface OwnNote {
  kind: `${string}.${string}`;
  title?: Words;
  text?: Json;
}

export type Note = DrawnNote | OwnNote;

/** How any note is shown that no panel draws: under its title, as its text or else as all that it holds. */
export function plainNote(note: Note): { title: Words; text: string } {
  if (note.kind === "extra") return { title: note.label, text: note.text };

  const { kind, title = kind, ...fields } = note as OwnNote;
  const { text = "", ...others } = fields;
  const isOnlyText = typeof text === "string" && Object.keys(others).length === 0;

  return { title, text: isOnlyText ? text : pretty(fields) };
}
