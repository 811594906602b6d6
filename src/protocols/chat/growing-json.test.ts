import fc from "fast-check";
import { expect, test } from "vitest";
import { isObject, parseJson } from "../../core/json";
import { GrowingJson } from "./growing-json";

const scraps = fc.array(fc.constantFrom("{", "}", '"', "\\", '"a":', '"}"', '"\\""', "1", "[", "]", " ", "{}"));
const objects = fc.tuple(fc.object(), scraps).map(([value, rest]) => [...JSON.stringify(value), ...rest]);

test("after every piece it says what parsing all so far would", () => {
  fc.assert(
    fc.property(fc.oneof(scraps, objects), (pieces) => {
      const growing = new GrowingJson();

      for (const piece of pieces) {
        growing.add(piece);
        const parsed = parseJson(growing.text);
        expect(growing.isWhole()).toBe(parsed.ok && isObject(parsed.value));
      }
    }),
  );
});
