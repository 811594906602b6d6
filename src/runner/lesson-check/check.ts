// Checks a lesson file in each of its languages, and gives the line and field of every mistake.

import type { Problem } from "../../core/problem";
import type { Language } from "../../core/words";
import { explain } from "../../formats/document";
import type { Lesson, LoadedLesson } from "../../formats/lesson-schema";
import { tidied } from "../../formats/text";
import { loadLesson, phrasesOf } from "../../scenarios/lesson-scenarios";
import { editMistakes } from "./edit";
import { exerciseMistakes } from "./exercise";
import type { Found } from "./mistake";
import { outdatedHighlights, renamingPhrases, unusedPhrases } from "./phrases";
import { problem } from "./problems";
import { answerMistakes, stepMistakes, type Bench } from "./runs";
import { mistakesInScenarios } from "./scenarios";
import { unreadFormats } from "./steps";

/** Finding a line means parsing the file again. */
const MOST_MISTAKES = 100;

export interface LessonFile {
  text: string;
  lesson: Lesson;
}

export interface LessonMistake {
  problem: Problem;
  /** Why an answer fails. It may give the answer away, so it is for the author alone. */
  detail?: string;
}

/** The running of a lesson in one language. */
export interface Trial {
  language: Language;
  lesson: LoadedLesson;
  /** They are not tried where `edit` leads to no place for them. */
  triedAnswers: boolean;
}

/** It runs nothing. */
export function proofreadLesson(file: LessonFile): Promise<LessonMistake[]> {
  return mistakesIn(file, async () => []);
}

/** Proofreads, runs each step's scenario, and tries each answer. */
export function checkLesson(
  file: LessonFile,
  bench: Bench & { onTried?(trial: Trial): void },
): Promise<LessonMistake[]> {
  return mistakesIn(file, async (lesson, language) => {
    const triedAnswers = editMistakes(lesson).length === 0;
    const ofSteps = await stepMistakes(lesson, bench);
    const ofAnswers = triedAnswers ? await answerMistakes(lesson, bench) : [];

    bench.onTried?.({ language, lesson, triedAnswers });
    return [...ofSteps, ...ofAnswers];
  });
}

/** In the order of the file. A field has one mistake at most, so one that both languages have is told once. */
async function mistakesIn(
  { text, lesson: written }: LessonFile,
  byRunning: (lesson: LoadedLesson, language: Language) => Promise<Found[]>,
): Promise<LessonMistake[]> {
  const byField = new Map<string, { found: Found; language: Language }>();
  const { zh = {} } = written;
  const english = await loadLesson(written, "en");
  const renamings = renamingPhrases(english, zh);
  const ofPhrases = [...renamings, ...unusedPhrases(english, zh), ...outdatedHighlights(english, phrasesOf(written))];

  // With a name changed, the Chinese would show mistakes in fields that have none.
  const languages: Language[] = written.zh && renamings.length === 0 ? ["en", "zh"] : ["en"];

  for (const language of languages) {
    const lesson = await loadLesson(written, language);
    const all = [
      ...unreadFormats(lesson),
      ...exerciseMistakes(lesson),
      ...mistakesInScenarios(lesson, typeof written.scenario === "string"),
      ...(language === "en" ? ofPhrases : []),
      ...(await byRunning(lesson, language)),
    ];

    for (const found of all) if (!byField.has(found.path.join())) byField.set(found.path.join(), { found, language });
  }

  return [...byField.values()]
    .slice(0, MOST_MISTAKES)
    .map(({ found, language }) => ({ placed: explain(found, tidied(text)), detail: found.detail, language }))
    .sort((a, b) => Number(a.placed.params.line) - Number(b.placed.params.line))
    .map(({ placed, detail, language }) => ({
      problem: language === "en" ? placed : problem("lesson_in_chinese", { reason: placed.message }),
      detail,
    }));
}
