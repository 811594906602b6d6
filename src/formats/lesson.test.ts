import { expect, test } from "vitest";
import { parse } from "yaml";
import { readLesson } from "./lesson";

const TEXT = `lesson: Sums
goal: Add up.
scenario: { task: Add., vars: { price: 2 } }
steps: [{ say: Look. }]
question: { ask: Which?, choices: [a, b], answer: 2, because: So. }
exercise: { ask: Try., edit: [task], hints: [Think.], solution: Sum. }
`;

const read = (...[before, after]) => readLesson(TEXT.replace(before, after), []);

test("a choice that looks like a number or a truth value is shown as it was written", () => {
  const { question } = read("[a, b]", "[3, 1.50, 007, 1e3, 0x10, True, &no false, *no, { en: 2.0, zh: 2.00 }]");
  const spelt = ["3", "1.50", "007", "1e3", "0x10", "True", "false", "false", { en: "2.0", zh: "2.00" }];

  expect(question).toMatchObject({ choices: spelt, answer: 2 });
});

test("so is one in JSON", () => {
  const json = JSON.stringify(parse(TEXT)).replace('["a","b"]', "[1.50,true]");
  expect(readLesson(json, []).question.choices).toEqual(["1.50", "true"]);
});

test("so is any other text, with any line ending", () => {
  const text = `${TEXT}zh: { Add: 1.0 }`.replace("Sums", "1.10").replace("Think.", "007").replaceAll("\n", "\r\n");
  expect(readLesson(text, [])).toMatchObject({ lesson: "1.10", exercise: { hints: ["007"] }, zh: { Add: "1.0" } });
});

test("a variable keeps its spelling, as it does in a scenario file", () => {
  expect(read("price: 2", "price: 1.50, count: 2").scenario.vars).toEqual({ price: "1.50", count: 2 });
});

test.each([
  ["exercise:", "excercise:", 'Line 6: there is no field "excercise". Did you mean "exercise"?'],
  ["lesson:", "leson:", 'Line 1: there is no field "leson". Did you mean "lesson"?'],
  [/exercise:.*/, "", 'the field "exercise" is missing'],
  ["lesson: Sums", "", 'the field "lesson" is missing'],
  ["[a, b]", "[a, null]", "Line 5, question.choices[1]"],
  ["[a, b], answer: 2", "[10, 20], answer: 20", "Line 5, question.answer: give the number of one of the choices"],
])("%s written as %s is refused with its field", (before, after, message) => {
  expect(() => read(before, after)).toThrow(message);
});
