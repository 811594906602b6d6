import fc from "fast-check";
import { expect, test } from "vitest";
import { applyStateChanges, stateChanges } from "./state";

const key = fc.constantFrom("a", "b", "c", "1", "20", "__proto__", "length");
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, null, true, "", "x".repeat(90), `${"x".repeat(90)}y`),
    fc.array(tie("value"), { maxLength: 5 }),
    fc.array(fc.tuple(key, tie("value"))).map(Object.fromEntries),
  ),
}));
const state = fc.array(fc.tuple(key, value)).map(Object.fromEntries);

test("changes make the same state again, with its keys in the same order", () => {
  fc.assert(
    fc.property(state, state, (before, after) => {
      const made = JSON.parse(JSON.stringify(before));
      applyStateChanges(made, JSON.parse(JSON.stringify(stateChanges(before, after))));

      expect(JSON.stringify(made)).toBe(JSON.stringify(after));
      expect(stateChanges(after, structuredClone(after))).toEqual([]);
    }),
    { seed: 2026, numRuns: 400 },
  );
});

const many = Array.from({ length: 500 }, (_, index) => `item ${index}`);
const table = Object.fromEntries(many.map((each) => [each, 1]));
const { "item 7": moved, ...others } = table;

test.each([
  ["a push", many, [...many, "new"]],
  ["a shift", many, many.slice(1)],
  ["an unshift", many, ["new", ...many]],
  ["a push and a shift", many, [...many.slice(1), "new"]],
  ["a change to one item", many, many.with(250, "new")],
  ["a longer text", many.join(), `${many.join()} and more`],
  ["a new key", table, { ...table, 5: 1, new: 1 }],
  ["a key that is moved to the end", table, { ...others, "item 7": moved }],
])("%s is written without what stayed", (_name, before, after) => {
  expect(JSON.stringify(stateChanges({ kept: before }, { kept: after })).length).toBeLessThan(200);
});

test("a change from a file cannot reach beyond the state", () => {
  const kept = {};
  applyStateChanges(kept, [
    { kind: "set", path: ["__proto__", "polluted"], value: 1 },
    { kind: "set", path: ["constructor", "prototype", "polluted"], value: 1 },
  ]);

  expect([kept, "polluted" in {}]).toEqual([{}, false]);
});
