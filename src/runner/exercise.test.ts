// The bundled lessons' exercises accept the right answers and refuse the wrong ones, in both languages.

import { describe, expect, test } from "vitest";
import { extendedUnless } from "../core/extended.fixture";
import { sandbox } from "../sandbox/embedded/sandbox.fixture";
import { givenValue, loadLesson } from "../scenarios/lesson-scenarios";
import { LESSONS } from "../scenarios/lessons";
import { judgeAttempt, judgeText } from "./exercise";

const TRIED_WHOLE = "hooks";

async function slipsOf(lesson, attempt) {
  const results = await judgeAttempt(lesson, attempt, { sandbox, code: sandbox });
  return results.flatMap(({ name, slip }) => (slip ? `${name?.en}: ${slip.problem.message}` : []));
}

/** It stops at the first, which saves most of the runs. */
async function failsSomeCase(lesson, attempt) {
  for (const each of lesson.exercise.cases) {
    const slips = await slipsOf({ ...lesson, exercise: { ...lesson.exercise, cases: [each] } }, attempt);
    if (slips.length > 0) return true;
  }
  return false;
}

describe.each([...LESSONS].flatMap(([name, lesson]) => ["en", "zh"].map((language) => [name, language, lesson])))(
  "the exercise of %s in %s",
  async (name, language, written) => {
    const lesson = await loadLesson(written, language);
    const { solution, right = [], wrong = [] } = lesson.exercise;

    test("has several cases, a second right answer and a wrong one", () => {
      expect(lesson.exercise.cases.length).toBeGreaterThan(1);
      expect(right.filter((each) => JSON.stringify(each) !== JSON.stringify(solution))).not.toEqual([]);
      expect(wrong).not.toEqual([]);
    });

    const inEnglish = extendedUnless(language === "en" || name === TRIED_WHOLE);
    const whole = extendedUnless(name === TRIED_WHOLE);

    test("fails as given, and passes with its solution", inEnglish, async () => {
      expect(await failsSomeCase(lesson, givenValue(lesson))).toBe(true);
      expect(await slipsOf(lesson, solution)).toEqual([]);
    });

    test.each(right.map((each) => [each]))("passes right answer %#", whole, async (attempt) => {
      expect(await slipsOf(lesson, attempt)).toEqual([]);
    });

    test.each(wrong.map((each) => [each]))("fails wrong answer %#", whole, async (attempt) => {
      expect(await failsSomeCase(lesson, attempt)).toBe(true);
    });
  },
);

describe("an attempt", () => {
  const lessonWith = (exercise, more = {}, language = "en") =>
    loadLesson({ scenario: "weather", steps: [], exercise, ...more }, language);
  const judged = async (exercise, text) => judgeText(await lessonWith(exercise), text, { sandbox, code: sandbox });
  const budget = { scenario: { limits: { maxSteps: 1 } }, edit: ["limits", "maxSteps"] };

  test.each([
    ["three", "This is not valid JSON"],
    ["0", "This value cannot be used: Too small"],
    ['"3"', "This value cannot be used: expected number"],
  ])("of %s is refused before it runs", async (text, message) => {
    await expect(judged(budget, text)).rejects.toThrow(message);
  });

  test("takes the place of a case's own value", async () => {
    const cases = [{ name: "Generous", limits: { maxSteps: 50 } }];
    expect(await judged({ ...budget, cases }, "2")).toMatchObject([{ name: "Generous", outcome: "failed" }]);
  });

  test("whose hook throws is told by that error", async () => {
    const [{ slip }] = await judged({ edit: ["hooks", "beforeToolCall"] }, "throw new Error('Oops.');");
    expect(slip).toMatchObject({ kind: "fault", problem: { code: "hook_failed" } });
  });

  test.each(["hooks", "proof", "build-calling"])("that spins in %s is tried on one case only", async (name) => {
    const lesson = await loadLesson(LESSONS.get(name), "en");
    lesson.exercise = { ...lesson.exercise, scenario: { ...lesson.exercise.scenario, limits: { toolTimeoutMs: 200 } } };

    const results = await judgeText(lesson, "for (;;) {}", { sandbox, code: sandbox });
    expect(results).toMatchObject([{ outcome: "failed", slip: { kind: "spin" } }]);
  });

  test("that the tests cannot load is told by its own error", async () => {
    const lesson = await loadLesson(LESSONS.get("proof"), "en");
    const [{ slip }] = await judgeText(lesson, "export const plainLetters = (;", { sandbox, code: sandbox });

    expect(slip).toMatchObject({ kind: "fault", problem: { message: expect.stringContaining("Unexpected token") } });
  });

  test("at a lesson that has no table of phrases meets the same scenario in Chinese", async () => {
    const english = await lessonWith(budget);

    expect(await lessonWith(budget, {}, "zh")).toEqual(english);
    expect((await lessonWith(budget, { zh: {} }, "zh")).scenario.task).toMatch(/北京/);
  });
});
