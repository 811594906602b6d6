import { expect, test } from "vitest";
import { patch } from "./patch";

test.each([
  ["is literal", "a", "a", "$& $$", "$& $$"],
  ["matches a CRLF file with an LF target, and keeps CRLF", "x\r\na\r\nb\r\n", "a\nb", "c\nd", "x\r\nc\r\nd\r\n"],
  ["keeps a byte-order mark", "\uFEFF你好", "你", "您", "\uFEFF您好"],
  ["takes spread syntax", "f(a)", "a", "\n...rest\n", "f(\n...rest\n)"],
  ["takes an ordinary comment", "a", "a", "// Sort the rest by name", "// Sort the rest by name"],
])("a patch %s", (_name, text, target, replacement, result) => {
  expect(patch("f", text, target, replacement)).toBe(result);
});

test.each([
  ["aaa", "aa", "b", "target_ambiguous"],
  ["a", "b", "c", "target_missing"],
  ["if (a) {\n\tb;\n}", "if (a) {\n  b;", "c", "target_spacing"],
  ["a", "", "c", "target_empty"],
  ["a", "a", "b\n// ... rest unchanged", "replacement_placeholder"],
  ["a", "a", "b\n# ...", "replacement_placeholder"],
  ["a", "a", "/* rest of the file unchanged */", "replacement_placeholder"],
])("in %j, replacing %j with %j is %s", (text, target, replacement, code) => {
  expect(() => patch("f", text, target, replacement)).toThrow(
    expect.objectContaining({ problem: expect.objectContaining({ code }) }),
  );
});
