// The bundled lessons are what a teacher's file has to be, and are whole in Chinese. exercise.test.ts tries their answers.

import { describe, expect, test } from "vitest";
import { extendedUnless } from "../../core/extended.fixture";
import { readLesson } from "../../formats/lesson";
import { sandbox } from "../../sandbox/embedded/sandbox.fixture";
import { loadLesson } from "../../scenarios/lesson-scenarios";
import { LESSONS, nameOfLesson, PARTS } from "../../scenarios/lessons";
import { SCENARIO_NAMES } from "../../scenarios/list";
import { proofreadLesson } from "./check";
import { stepMistakes } from "./runs";

const texts = import.meta.glob("../../scenarios/lessons/*.yaml", { eager: true, query: "?raw", import: "default" });
const bench = { sandboxesFor: async () => ({ sandbox, code: sandbox }) };

test("the parts hold every lesson once, in the order of their files", () => {
  expect(PARTS.flatMap(({ lessons }) => lessons)).toEqual([...LESSONS.keys()]);
});

describe.each(Object.entries(texts).map(([path, text]) => [nameOfLesson(path), text]))(
  "the lesson %s",
  (name, text) => {
    const lesson = LESSONS.get(name);

    test("is a valid file, with no mistake that reading finds", async () => {
      const read = readLesson(text, SCENARIO_NAMES);

      expect(read.question.choices).toEqual(lesson.question.choices.map((each) => (each.en ? each : String(each))));
      expect(await proofreadLesson({ text, lesson: read })).toEqual([]);
    });

    test("has Chinese for every text", () => {
      const { goal, steps, question, exercise } = lesson;
      const sentences = [
        [lesson.lesson, goal, question.ask, question.because, exercise.ask, ...exercise.hints],
        steps.map(({ say }) => say),
        (exercise.cases ?? []).flatMap(({ otherwise }) => otherwise ?? []),
      ].flat();
      // A number or a single name, such as ReAct, is the same in both languages.
      const labels = [...question.choices, ...(exercise.cases ?? []).map((each) => each.name)].filter((each) =>
        /[a-z] [a-z]/i.test(each.zh ?? each),
      );

      expect([...sentences, ...labels].filter(({ zh = "" }) => !/\p{Script=Han}/u.test(zh))).toEqual([]);
      expect(lesson.zh).toBeDefined();
    });

    for (const language of ["en", "zh"]) {
      const options = extendedUnless(language === "en" || name === "hooks");

      test(`has no step in ${language} that points at what its run lacks`, options, async () => {
        expect(await stepMistakes(await loadLesson(lesson, language), bench)).toEqual([]);
      });
    }
  },
);
