import { expect, test } from "vitest";
import { readExperiment } from "./experiment";
import { readScenario } from "./scenario";
import { fromYaml } from "./yaml";

test.each(["007", "1.50", "1.0", "1e3", "0x1F", "+15550100", ".5", ".inf", "12345678901234567890"])(
  "a variable written %s keeps its spelling",
  (written) => expect(readScenario(`task: Go.\nvars: { order: ${written} }`).vars).toEqual({ order: written }),
);

test("a number that prints as it was written stays a number, and so does data inside a variable", () => {
  expect(readScenario("task: Go.\nvars: { n: 7, x: -1.5, order: { sum: 1.50, ids: [007, 8] } }").vars).toEqual({
    n: 7,
    x: -1.5,
    order: { sum: 1.5, ids: ["007", 8] },
  });
});

test.each([
  "scenarios: [{ task: Go., vars: { a: 1.50 } }]\ncases: [{ a: 2.50 }]\nvariants: [{ name: A, temperature: 1.0 }]",
  '{"scenarios":[{"task":"Go.","vars":{"a":1.50}}],"cases":[{"a":2.50}],"variants":[{"name":"A","temperature":1.0}]}',
])("an experiment keeps the spelling of its cases and variables, and of nothing else", (text) => {
  expect(readExperiment(text, [])).toMatchObject({
    scenarios: [{ vars: { a: "1.50" } }],
    cases: [{ a: "2.50" }],
    variants: [{ temperature: 1 }],
  });
});

test("an alias is spelt where it is a variable, and is a number elsewhere", () => {
  expect(fromYaml("args: &row { vars: 1.50 }\nvars: *row")).toEqual({ args: { vars: 1.5 }, vars: { vars: "1.50" } });
});
