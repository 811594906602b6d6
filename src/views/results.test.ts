import { expect, test } from "vitest";
import { planOf, tried } from "../runner/experiment.fixture";
import { problem } from "../runner/problems";
import { summarise } from "./results";

const experiment = { variants: ["A", "B", "C"].map((name) => ({ name })), scenarios: ["s"], repeats: 16 };
const withCases = (count, repeats = 1) => ({ ...experiment, cases: Array(count).fill({}), repeats });
const firstFails = (length) =>
  Array.from({ length }, (_, index) => ({ index, outcome: index % 3 ? "passed" : "failed" }));
const verdictsOn = (plan) => summarise(plan, firstFails(48)).verdicts.map(({ other, isClear }) => [other, isClear]);

test("a tie at the top does not hide that both beat the baseline", () => {
  expect(verdictsOn(withCases(16))).toEqual([
    ["C", false],
    ["A", true],
  ]);
  expect(summarise(withCases(16), firstFails(48)).comparisons).toMatchObject([
    { variant: 1, rows: 16, fixes: 16, breaks: 0, verdict: "better" },
    { variant: 2, rows: 16, fixes: 16, breaks: 0, verdict: "better" },
  ]);
});

test("repeats of one row are no evidence, and have no interval", () => {
  expect(verdictsOn(experiment)).toEqual([
    ["C", false],
    ["A", false],
  ]);
  expect(summarise(experiment, firstFails(48))).toMatchObject({
    variants: [{}, { total: { passed: 16, judged: 16, rows: 1, interval: [0, 1] } }, {}],
    comparisons: [{ rows: 1, fixes: 1, p: 1, difference: [-1, 1] }, {}],
  });
});

test("repeats that say the same narrow no interval", () => {
  const once = summarise(withCases(8), firstFails(24));
  const often = summarise(withCases(8, 10), firstFails(240));

  expect(often.comparisons).toEqual(once.comparisons);
  expect(often.variants[1].total).toMatchObject({ judged: 80, rows: 8, interval: once.variants[1].total.interval });
});

test("variants are compared on the rows that both have judged", () => {
  const trials = firstFails(12).map((each) => ([0, 4].includes(each.index) ? { ...each, outcome: "unreached" } : each));

  expect(summarise(withCases(5), trials).comparisons.map(({ rows, fixes }) => [rows, fixes])).toEqual([
    [2, 2],
    [3, 3],
  ]);
});

test("a row weighs the same in a pass rate however many of its repeats have run", () => {
  const plan = { ...withCases(2, 3), variants: [{ name: "A" }] };
  const trials = [0, 1, 2, 4].map((index) => ({ index, outcome: index === 1 ? "failed" : "passed" }));

  expect(summarise(plan, trials).variants[0].total).toMatchObject({ passed: 3, judged: 4, rows: 2, rate: 0.5 });
});

test("runs are grouped by the expectation that they missed, and a group says only what is true of them all", () => {
  const missed = (count, text, actual) =>
    Array.from({ length: count }, (_, at) => problem("expected_answer", { text, actual: actual ?? `${at}` }));
  const stopped = ["No key.", "Too long."].map((cause) =>
    problem("expected_completion", { actual: "model_error", cause }),
  );
  const failed = [...missed(10, "85"), ...missed(5, "alpha", "a"), ...missed(5, "beta", ""), ...stopped].map(
    (cause, index) => ({ index, cause, outcome: "failed" }),
  );

  expect(summarise(experiment, failed).causes.map((each) => `${each.count} ${each.problem.message}`)).toEqual([
    '10 Expected the answer to contain "85". It is: 0 | 1 | 2 | …',
    '5 Expected the answer to contain "alpha". It is: a',
    '5 Expected the answer to contain "beta". It is: ',
    "1 Expected the run to complete, but it stopped with model_error. No key.",
    "1 Expected the run to complete, but it stopped with model_error. Too long.",
  ]);
});

test("a check that each case fills differently is one cause", async () => {
  const scenario = { script: [{ say: "Hi" }], expect: { answerContains: ["{{greeting}}", "{{name}}"] } };
  const row = (greeting, name) => ({ greeting, name });
  const cases = [row("Ho", "Hi"), row("Ha", "Hi"), ...Array.from({ length: 9 }, (_, at) => row("Hi", `Name ${at}`))];
  const { trials } = await tried(scenario, { cases });
  const { causes } = summarise(planOf({ cases }), trials);

  expect(causes.map(({ first }) => first?.params.text)).toEqual(["Name 0", undefined, undefined]);
  expect(causes.map((each) => `${each.count} ${each.problem.message}`)).toEqual([
    '9 The check answerContains is not met, for differing reasons. The first: Expected the answer to contain "Name 0". It is: Hi',
    '1 Expected the answer to contain "Ho". It is: Hi',
    '1 Expected the answer to contain "Ha". It is: Hi',
  ]);
});

test("a pass keeps its warnings", async () => {
  const { trials } = await tried({ script: [{ say: "Half", truncated: true }] }, { repeats: 2 });

  expect(summarise(planOf({ repeats: 2 }), trials)).toMatchObject({
    variants: [{ total: { passed: 2, warned: 2 } }],
    warnings: [{ count: 2, problem: { code: "answer_cut" } }],
  });
});
