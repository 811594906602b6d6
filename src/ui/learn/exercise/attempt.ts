// A learner's attempt and its verdict. Only texts are stored: the cases are scripted, so a reload judges them again.

import { useEffect, useState } from "react";
import type { Words } from "../../../core/words";
import type { LoadedLesson } from "../../../formats/lesson-schema";
import { attemptText, givenValue } from "../../../scenarios/lesson-scenarios";
import { RunView } from "../../../views/run-view";
import type { CaseResult } from "../../../worker/asides";
import { languageOfPath, type CodeLanguage } from "../../controls/editor/props";
import { useQuery } from "../../state/queries";
import { worker } from "../../state/worker";
import { KEPT } from "../runs";
import { record, useProgress, type Progress } from "../state";
import { ticketFor } from "../ticket";

export type JudgedCase = Omit<CaseResult, "events"> & { view: RunView };

export interface Attempt {
  given: string;
  language: CodeLanguage;
  text: string;
  /** The text as it was last checked. */
  checked?: string;
  /** Runs of the text that was last checked, or before that of the one given. */
  cases?: JudgedCase[];
  /** Why the text could not be run. */
  error: Error | null;
  /** "edited" has a verdict, but on an earlier text. */
  state: "unchecked" | "checking" | "checked" | "edited";
  /** Those that have been asked for. */
  hints: Words[];
  edit(text: string): void;
  check(): void;
  reset(): void;
  /** Absent once there is none left. */
  showHint?: () => void;
  showSolution(): void;
  /** Present from when a reset or the solution has replaced the learner's work, until they go on. */
  undo?: () => void;
}

export function useAttempt(name: string, lesson: LoadedLesson): Attempt {
  const value = givenValue(lesson);
  const given = attemptText(value);
  const { attempt: text = given, checked, isSolved } = useProgress((all) => all[name]) ?? {};
  const [replaced, setReplaced] = useState<Progress>();
  const [hintsShown, setHintsShown] = useState(0);
  const { hints, solution } = lesson.exercise;

  const judged = checked ?? given;
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ["attempt", lesson, judged],
    queryFn: ({ signal }) => judge(lesson, judged, signal),
    ...KEPT,
  });

  const hasPassed = checked !== undefined && data?.every(({ outcome }) => outcome === "passed");
  useEffect(() => void (hasPassed && record(name, { isSolved: true })), [name, hasPassed]);

  function change(progress: Progress, before?: Progress): void {
    record(name, progress);
    setReplaced(before);
  }

  const own = text === given ? undefined : { attempt: text, checked, isSolved };
  // A busy machine can make sound code run out of time.
  const isInconclusive = error ?? data?.some(({ outcome, slip }) => outcome === "unjudged" || slip?.kind === "spin");

  return {
    given,
    language: typeof value === "string" ? languageAt(lesson.exercise.edit) : "json",
    text,
    checked,
    cases: data,
    error,
    state: stateOf(text, checked, isFetching),
    hints: hints.slice(0, hintsShown),
    edit: (attempt) => change({ attempt }),
    check() {
      change({ checked: text, attempt: text });
      if (text === judged && isInconclusive && !isFetching) void refetch();
    },
    reset() {
      change({ attempt: undefined, checked: undefined, isSolved: undefined }, own);
      setHintsShown(0);
    },
    showHint: hintsShown < hints.length ? () => setHintsShown(hintsShown + 1) : undefined,
    showSolution() {
      if (text !== attemptText(solution)) change({ attempt: attemptText(solution) }, own);
    },
    undo: replaced && (() => change(replaced)),
  };
}

function languageAt(edit: LoadedLesson["exercise"]["edit"]): CodeLanguage {
  return edit[0] === "hooks" || edit.at(-1) === "code" ? "ts" : languageOfPath(String(edit.at(-1)));
}

function stateOf(text: string, checked: string | undefined, isFetching: boolean): Attempt["state"] {
  if (checked === undefined) return "unchecked";
  if (isFetching) return "checking";

  return checked === text ? "checked" : "edited";
}

async function judge(lesson: LoadedLesson, text: string, signal: AbortSignal): Promise<JudgedCase[]> {
  const ticket = ticketFor(signal);
  const results = await worker.ask((it) => it.judgeAttempt(lesson, text, ticket));

  return results.map(({ events, ...result }) => ({ ...result, view: new RunView(events) }));
}
