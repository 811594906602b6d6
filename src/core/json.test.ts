import fc from "fast-check";
import { expect, test } from "vitest";
import { JSON_STRING } from "./json";

test("each string in JSON text is found whole", () => {
  const text = fc.string({ unit: fc.constantFrom("a", '"', "\\", "\n", ",") });

  fc.assert(
    fc.property(fc.array(text, { minLength: 1 }), (texts) => {
      expect(JSON.stringify(texts).match(JSON_STRING)).toEqual(texts.map((each) => JSON.stringify(each)));
    }),
  );
});

test("a string may hold millions of escapes", () => {
  expect(JSON.stringify(["a\n".repeat(5_000_000), "b"]).replace(JSON_STRING, "0")).toBe("[0,0]");
});
