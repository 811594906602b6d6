import { expect, test } from "vitest";
import { checkCounts } from "./check-counts";

test("counts a check's failures by variant across cases, and leaves out runs that were not judged", () => {
  const experiment = { scenarios: ["s"], cases: [{}, {}], variants: [{ name: "A" }, { name: "B" }], repeats: 1 };
  const trial = (index, outcome, city, first, second) => ({
    index,
    outcome,
    checks: [
      { kind: "answerContains", subject: city, outcome: first },
      { kind: "answerContains", subject: "please", outcome: second },
    ],
  });

  const counts = checkCounts(experiment, [
    trial(0, "failed", "Lima", "failed", "passed"),
    trial(1, "failed", "Lima", "passed", "failed"),
    trial(2, "failed", "Oslo", "failed", "passed"),
    trial(3, "unreached", "Oslo", "failed", "failed"),
  ]);

  expect(counts).toMatchObject([
    { variesByCase: true, failed: [2, 0] },
    { variesByCase: false, failed: [0, 1], check: { subject: "please" } },
  ]);
});
