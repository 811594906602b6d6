// Finds the checks that blank variables leave with nothing to look for. An empty text is found in any answer, so an
// empty cell in a table of cases would otherwise decide the verdict.

import { asWritten } from "./json";
import type { Expectations, ExpectedCall } from "./expectations";
import { namesIn, type Vars } from "./variables";

export interface BlankCheck {
  kind: string;
  /** As it was written, with its braces. */
  text: string;
  /** The first of its variables. */
  name: string;
}

export function blankChecks(expect: Expectations, vars: Vars | undefined): BlankCheck[] {
  return Object.entries(soughtIn(expect)).flatMap(([kind, texts = []]) =>
    [texts].flat().flatMap((text) => {
      const name = blankVariableIn(text, vars);
      return name === undefined ? [] : { kind, text, name };
    }),
  );
}

/** The text's first variable, if all that it has are blank. */
export function blankVariableIn(text: string, vars: Vars = {}): string | undefined {
  const names = namesIn(text);
  return names.every((name) => Object.hasOwn(vars, name) && !asWritten(vars[name]).trim()) ? names[0] : undefined;
}

/** What is tested for equality is left out, since an empty text is as strict there as any other. */
function soughtIn(expect: Expectations): Partial<Record<keyof Expectations, string | string[]>> {
  const { answerContains, answerLacks, answerMatches, rubric, called, calledInOrder, notCalled, files = {} } = expect;

  return {
    answerContains,
    answerLacks,
    answerMatches,
    called: called?.flatMap(soughtInCall),
    calledInOrder: calledInOrder?.flatMap(soughtInCall),
    notCalled: notCalled?.flatMap(soughtInCall),
    files: Object.entries(files).flatMap(([path, file]) =>
      typeof file === "string" ? path : [path, file?.contains ?? [], file?.lacks ?? []].flat(),
    ),
    rubric,
  };
}

function soughtInCall(call: ExpectedCall): string[] {
  return typeof call === "string" ? [call] : [call.tool, call.outputContains ?? []].flat();
}
