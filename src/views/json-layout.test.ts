import fc from "fast-check";
import { expect, test } from "vitest";
import { laidOutJson } from "./json-layout";

test("lays JSON out as JSON.stringify would", () => {
  fc.assert(
    fc.property(fc.array(fc.jsonValue({ maxDepth: 4 })), (value) => {
      expect(laidOutJson(JSON.stringify(value))).toBe(JSON.stringify(value, null, 2));
    }),
    { seed: 17 },
  );
});

test("keeps numbers and repeated keys as they were written, and shows escapes as letters", () => {
  expect(laidOutJson('{"id":12345678901234567890,"id":1.50,"to":"\\u4e2d"}')).toBe(
    '{\n  "id": 12345678901234567890,\n  "id": 1.50,\n  "to": "中"\n}',
  );
});

test.each(["42", "Yes: {}", '{"open": '])("leaves %s alone", (text) => {
  expect(laidOutJson(text)).toBeUndefined();
});
