import { expect, test } from "vitest";
import { chineseProblems } from "./chinese-problems";

const catalogues = import.meta.glob("../**/*messages.ts", { eager: true, import: "messages" });
const makers = import.meta.glob("../../**/problems.ts", { eager: true, import: "problem" });
const translations = import.meta.glob("./problems/*.ts", { eager: true, import: "default" });

const englishProblems = [
  ["unexpected", "{reason}"],
  ...Object.values(makers).flatMap((problem) => Object.entries(problem.templates)),
];

function placeholders(entries) {
  const names = (message) => [...new Set((message.other ?? message).match(/\{\w+\}/g))].sort();
  return Object.fromEntries([...entries].map(([key, message]) => [key, names(message)]));
}

const repeated = (codes) => codes.filter((code, index) => codes.indexOf(code) !== index);

test.each(Object.entries(catalogues))("%s has the same keys and placeholders in both languages", (_, { en, zh }) => {
  expect(placeholders(Object.entries(zh))).toEqual(placeholders(Object.entries(en)));
});

test("no problem code is defined or translated twice", () => {
  expect(repeated(englishProblems.map(([code]) => code))).toEqual([]);
  expect(repeated(Object.values(translations).flatMap(Object.keys))).toEqual([]);
});

test("every problem has Chinese with the same placeholders", () => {
  expect(placeholders(chineseProblems)).toEqual(placeholders(englishProblems));
});
