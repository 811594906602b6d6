import { expect, test } from "vitest";
import { casesOf } from "./lesson-scenarios";

test("an edit past the end of a list is refused in words", () => {
  const lesson = { scenario: { task: "Go.", script: [{ say: "Done." }] }, exercise: { edit: ["script", 1, "say"] } };
  expect(() => casesOf(lesson, "Hello.")).toThrow("its edit leads past the end of a list");
});
