// Tests a lesson for `check`, and says what was tried.

import { problemOf } from "../core/problem";
import type { Scenario } from "../core/scenario";
import { inEnglish } from "../core/words";
import { readLesson } from "../formats/lesson";
import type { Lesson } from "../formats/lesson-schema";
import { checkLesson, type LessonMistake, type Trial } from "../runner/lesson-check/check";
import { withPackages } from "../sandbox/with-packages";
import { BUNDLED_NAMES } from "../scenarios/list";
import type { Sandboxes } from "../tools/toolbox";
import type { Judgement } from "./check-subject";
import { problem } from "./cli-problems";
import { packagesFor } from "./packages";
import { indent } from "./terminal";

const LANGUAGES = { en: "English", zh: "Chinese" };

/** A file that does not open as a lesson fails too, so that the other files are still checked. */
export async function judgeLesson(
  { name, lesson: text }: { name: string; lesson: string },
  { sandbox, code }: Sandboxes,
  signal: AbortSignal,
): Promise<Judgement> {
  const tried: string[] = [];

  const sandboxesFor = async (scenario: Scenario): Promise<Sandboxes> => ({
    sandbox: withPackages(sandbox, await packagesFor(scenario, [name])),
    code,
  });
  const onTried = (trial: Trial): void => void tried.push(describeTrial(trial));

  try {
    signal.throwIfAborted();
    const file = { text, lesson: readLesson(text, BUNDLED_NAMES) };
    const mistakes = await checkLesson(file, { sandboxesFor, signal, onTried });

    return verdictOn(mistakes, [...tried, describeAnswer(file.lesson)]);
  } catch (error) {
    if (signal.aborted) return { failures: [], unjudged: problem("lesson_interrupted").message };
    return verdictOn([{ problem: problemOf(error) }], tried);
  }
}

function verdictOn(mistakes: LessonMistake[], tried: string[]): Judgement {
  const failures = mistakes.map(({ problem: { message }, detail }) =>
    detail ? `${message}\n${indent(detail)}` : message,
  );
  return { failures, lines: [...tried, ...failures.map((failure) => `✕ ${failure}`)] };
}

function describeTrial({ language, lesson: { steps, exercise }, triedAnswers }: Trial): string {
  const { cases = [exercise], right = [], wrong = [] } = exercise;
  const answers = triedAnswers
    ? `the given value, the solution, ${right.length} more right and ${wrong.length} wrong, on ${counted(cases, "case")}`
    : "none, until edit is mended";

  return `Tried in ${LANGUAGES[language]}: ${counted(steps, "step")}. Answers: ${answers}.`;
}

/** Among numbers, `answer: 2` is easily meant as the choice 2, and only the author can tell. */
function describeAnswer({ question: { choices, answer } }: Lesson): string {
  const choice = choices[answer - 1] ?? "";
  return `The question's answer is choice ${answer}: ${typeof choice === "number" ? choice : inEnglish(choice)}`;
}

function counted({ length }: unknown[], noun: string): string {
  return `${length} ${noun}${length === 1 ? "" : "s"}`;
}
