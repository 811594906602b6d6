import { expect, test } from "vitest";
import { checkExperiment } from "../runner/experiment-check";
import { summarise } from "./results";

const experiment = { variants: ["A", "B", "C"].map((name) => ({ name })), scenarios: ["s"], repeats: 16 };
const trials = Array.from({ length: 48 }, (_, index) => ({ index, outcome: index % 3 ? "passed" : "failed" }));
const verdictsOn = (model) =>
  summarise(experiment, trials, model).verdicts.map(({ other, isClear }) => [other, isClear]);

test("a tie at the top does not hide that both beat the baseline", () => {
  expect(verdictsOn("live")).toEqual([
    ["C", false],
    ["A", true],
  ]);
});

test("repeats of a script are no evidence", () => {
  expect(verdictsOn("scripted")).toEqual([
    ["C", false],
    ["A", false],
  ]);
});

test("a variant that could change nothing, and a scenario that could not run, are refused", () => {
  const misspelt = { ...experiment, variants: [{ name: "A", descriptions: { veiw_file: "x" } }] };

  expect(() => checkExperiment(misspelt, [{ task: "t", tools: ["view_file"] }], false)).toThrow(/veiw_file.*view_file/);
  expect(() => checkExperiment(experiment, [{ task: "t" }], true)).toThrow(/no script/);
});
