// Tells Loopglass's own files apart, and from transcripts, by their content.

import { isObject, parseJson } from "../core/json";
import { isRunFile } from "./run-file";
import { tidied } from "./text";

export type FileKind = "run" | "lesson" | "experiment" | "scenario" | "transcript";

const OWN_FIELD = /^\{[^]*?"(task|script|variants|lesson|exercise)"\s*:/;
const TRANSCRIPT_FIELD = /"(role|spanId|step_id|projectHash|additional_kwargs|finishReason|startedDateTime)"\s*:/;
const LESSON_FIELDS = ["lesson", "goal", "scenario", "steps", "question", "exercise"];

export function kindOf(written: string): FileKind {
  if (isRunFile(written)) return "run";

  const fields = topFieldsOf(tidied(written).trim());
  const has = (...names: string[]): boolean => names.some((name) => fields.includes(name));

  // A lesson is known by most of its fields, so that its reader can name one that is misspelt or missing.
  const ofLesson = LESSON_FIELDS.filter((name) => has(name)).length;

  if (has("lesson") && has("exercise")) return "lesson";
  if (has("messages", "input")) return "transcript";
  if (ofLesson >= (has("lesson", "exercise") ? 2 : 4)) return "lesson";
  if (has("steps")) return "transcript";
  if (has("variants")) return "experiment";

  return has("task", "script") ? "scenario" : "transcript";
}

/** A guess where the text is not valid, so that its own reader gets to say what is wrong with it. */
function topFieldsOf(text: string): string[] {
  const named = (pattern: RegExp): string[] => Array.from(text.matchAll(pattern), ([, name = ""]) => name);

  if (!/^[{[]/.test(text)) return named(/^(\w+):/gm);
  if (!OWN_FIELD.test(text)) return [];

  const parsed = parseJson(text);
  if (parsed.ok) return isObject(parsed.value) ? Object.keys(parsed.value) : [];

  return TRANSCRIPT_FIELD.test(text) ? [] : named(/"(task|script|variants|lesson|goal|exercise)"\s*:/g);
}
