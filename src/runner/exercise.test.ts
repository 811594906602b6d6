// The bundled lessons' exercises accept the right answers and refuse the wrong ones, in both languages.

import { describe, expect, test } from "vitest";
import { sandbox } from "../sandbox/embedded/sandbox.fixture";
import { givenValue, loadLesson } from "../scenarios/lesson-scenarios";
import { LESSONS } from "../scenarios/lessons";
import { judgeAttempt } from "./exercise";

async function slipsOf(lesson, attempt) {
  const results = await judgeAttempt(lesson, attempt, { sandbox, code: sandbox });
  return results.flatMap(({ name, slip }) => (slip ? `${name?.en}: ${slip.problem.message}` : []));
}

describe.each([...LESSONS].flatMap(([name, lesson]) => ["en", "zh"].map((language) => [name, language, lesson])))(
  "the exercise of %s in %s",
  async (_name, language, written) => {
    const lesson = await loadLesson(written, language);
    const { solution, right = [], wrong = [] } = lesson.exercise;

    test.each([solution, ...right].map((each) => [each]))("passes right answer %#", async (attempt) => {
      expect(await slipsOf(lesson, attempt)).toEqual([]);
    });

    test.each([givenValue(lesson), ...wrong].map((each) => [each]))("fails wrong answer %#", async (attempt) => {
      expect(await slipsOf(lesson, attempt)).not.toEqual([]);
    });
  },
);
