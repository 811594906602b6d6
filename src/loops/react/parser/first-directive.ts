// The first directive wins: whatever follows it was written without knowing its result.

import type { Problem } from "../../../core/problem";
import type { Label } from "../../../react-text/labels";
import { problem } from "../problems";
import { readAction } from "./action";
import { readAnswer } from "./answer";
import { unreadable, type Directive } from "./directive";
import { readJsonAction } from "./json-action";
import { isLabel, type Mark } from "./marks";
import { skipSpace } from "./text";

/** Also gives the index of the directive's mark, which is past the last if there is no directive. */
export function firstDirective(text: string, start: number, marks: Mark[]): { directive: Directive; index: number } {
  const labels = marks.filter(isLabel);
  const firstAction = labels.find((label) => label.kind === "action");
  const firstWord = skipSpace(text, start);

  /** `next` is the index of the first label after the mark. */
  function read(mark: Mark, previous: Mark | undefined, next: number): Directive | undefined {
    switch (mark.kind) {
      case "action":
        return readAction(text, mark, labels[next], labels[next + 1]);
      case "answer":
        return readAnswer(text, mark, labels.slice(next));
      case "json":
        return readJsonAction(text, mark, previous?.kind === "action" && skipSpace(text, previous.end) === mark.start);
      case "reasoning":
        return mark.closed ? undefined : unreadable(problem("react_unfinished_reasoning"));
      case "observation":
        return isHarmless(mark) ? undefined : { ...unreadable(problem("react_invented_observation")), end: mark.start };
      default:
        return undefined;
    }
  }

  /** An observation claims no tool's result if it opens the reply, echoing the prompt, or follows `Action: None`. */
  function isHarmless(observation: Label): boolean {
    return observation.start <= firstWord || observation.start > (firstAction?.start ?? Infinity);
  }

  let labelsSeen = 0;
  for (const [index, mark] of marks.entries()) {
    if (isLabel(mark)) labelsSeen += 1;

    const directive = read(mark, marks[index - 1], labelsSeen);
    if (directive) return { directive, index };
  }

  return { directive: unreadable(whatIsMissing(labels)), index: marks.length };
}

function whatIsMissing(labels: Label[]): Problem {
  if (labels.some((label) => label.kind === "action")) return problem("react_no_tool_named");

  return problem(labels.some((label) => label.kind === "input") ? "react_input_without_action" : "react_no_directive");
}
