import { expect, test } from "vitest";
import { rephrased } from "./phrases";

test.each([
  ["order or error", "order 或 error"],
  ["final_answer is the answer.", "final_answer is the 答案."],
  [String.raw`"one\nanswer"`, String.raw`"one\n答案"`],
])("a phrase is replaced only as whole words in %s", (english, chinese) => {
  expect(rephrased(english, { or: "或", answer: "答案" })).toBe(chinese);
});
