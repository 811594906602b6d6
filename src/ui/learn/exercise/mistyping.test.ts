import { expect, test } from "vitest";
import { givenValue, loadLesson } from "../../../scenarios/lesson-scenarios";
import { LESSONS } from "../../../scenarios/lessons";
import { mistypingIn } from "./mistyping";

test.each([
  [" \n", "plain", { kind: "empty" }],
  ["\n```js\nreturn;\n```", "ts", { kind: "fence", line: 2 }],
  ["３", "json", { kind: "wideMark", line: 1, mark: "３", plain: "3" }],
  ['{\n"type": “string”}', "json", { kind: "wideMark", line: 2, mark: "“", plain: '"' }],
  ['/* 好，\n好。 */\nsay("好！")；', "ts", { kind: "wideMark", line: 3, mark: "；", plain: ";" }],
])("finds what is amiss in %j", (text, language, found) => {
  expect(mistypingIn(text, language)).toEqual(found);
});

test.each([
  ["// 好，好。", "ts"],
  ['say(\'“好”\', "\\"，", `好，\n好。`);', "ts"],
  ["text.split(/Action[:：]/);", "ts"],
  ["```\n行动：查天气\n```", "plain"],
])("leaves %j alone", (text, language) => {
  expect(mistypingIn(text, language)).toBeUndefined();
});

test.each(["hooks", "proof", "injection", "build-calling", "build-react", "build-guard", "build-memory"])(
  "finds nothing in the Chinese code of %s",
  async (name) => {
    const lesson = await loadLesson(LESSONS.get(name), "zh");
    for (const code of [givenValue(lesson), lesson.exercise.solution]) expect(mistypingIn(code, "ts")).toBeUndefined();
  },
);
