// Reads a final answer, which runs until the model starts on another round.

import { parseJson } from "../../../core/json";
import type { TextRange } from "../../../core/react";
import type { Label } from "../../../react-text/labels";
import { problem } from "../problems";
import { unreadable, type Directive } from "./directive";
import { leavesFenceOpen } from "./fence";
import { matchAt, trimRange } from "./text";

export function readAnswer(text: string, label: Label, later: Label[]): Directive {
  const limit = nextRound(text, label, later)?.start ?? text.length;
  const range = withoutStrayFence(text, trimRange(text, [label.end, limit], label.openEmphasis));
  const answer = decodeProse(text.slice(...range));
  if (!answer) return unreadable(problem("react_empty_answer"));

  const end = text.startsWith(label.openEmphasis, range[1]) ? range[1] + label.openEmphasis.length : range[1];
  return { move: { kind: "final", answer }, repairs: [], ranges: { answer: range }, end };
}

/** Prose written as a JSON string with escapes is decoded. Quotes alone, as around a title, are the model's own. */
export function decodeProse(prose: string): string {
  const decoded = prose.startsWith('"') && prose.includes("\\") ? parseJson(prose) : undefined;

  return decoded?.ok && typeof decoded.value === "string" ? decoded.value.trim() : prose;
}

/** A report may well have a line "Action: restart it". Labels end an answer only if they lead to another directive. */
function nextRound(text: string, answer: Label, later: Label[]): Label | undefined {
  const isDressedAlike = (label: Label): boolean => label.repairs.every((repair) => answer.repairs.includes(repair));

  const isDirective = (label: Label, index: number): boolean => {
    if (label.kind === "answer") return isDressedAlike(label) && !label.repairs.includes("short_label");
    if (label.kind !== "action") return false;

    return later[index + 1]?.kind === "input" || matchAt(/ *\w+\[/y, text, label.end) !== null;
  };

  const question = later.find((label) => label.kind === "question" && isDressedAlike(label));
  const beforeQuestion = question ? later.slice(0, later.indexOf(question)) : later;

  const directive = beforeQuestion.findIndex(isDirective);
  if (directive === -1) return question;

  const leadsUp = (label: Label): boolean => label.kind === "thought" || label.kind === "observation";
  return later[later.slice(0, directive).findLastIndex((label) => !leadsUp(label)) + 1];
}

/** A prompt that shows its format in a fence often gets the closing marker back. */
function withoutStrayFence(text: string, range: TextRange): TextRange {
  const answer = text.slice(...range);

  return answer.endsWith("\n```") && leavesFenceOpen(answer) ? trimRange(text, range, "```") : range;
}
