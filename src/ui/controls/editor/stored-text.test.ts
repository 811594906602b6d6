import { expect, test } from "vitest";
import { applyEdits, shownText } from "./stored-text";

test("an edit keeps the BOM and gives new lines the file's ending", () => {
  const stored = "\uFEFF一\r\n二\r\n";

  expect(shownText(stored)).toBe("一\n二\n");
  expect(applyEdits(stored, [{ from: 0, to: 0, insert: "零\n" }])).toBe("\uFEFF零\r\n一\r\n二\r\n");
});

test("mixed endings stay as they were on untouched lines", () => {
  const edits = [
    { from: 1, to: 2, insert: "" },
    { from: 6, to: 7, insert: "D" },
  ];

  expect(applyEdits("a\r\nb\nc\r\nd\n", edits)).toBe("ab\nc\r\nD\n");
});
