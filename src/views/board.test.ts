import { describe, expect, test } from "vitest";
import { trialKeys } from "../core/trial-keys";
import { trialCount } from "../core/trials";
import { identityOf } from "../models/kinds";
import { boardOf } from "./board";
import { filteredRows } from "./board-filter";
import { differencesOf } from "./variant-differences";

const scenario = { task: "{{q}}", expect: { answerContains: "a" } };
const server = (connection = {}, key = "") => ({
  kind: "live",
  key,
  connection: { baseUrl: "http://127.0.0.1:1/v1", model: "m", api: "chat", ...connection },
});

const plan = (change = {}) => ({
  scenarios: [scenario],
  cases: [{ q: "one" }, { q: "two" }, { q: "three" }],
  variants: [
    { name: "A", system: "a" },
    { name: "B", system: "b" },
  ],
  repeats: 1,
  concurrency: 1,
  ...change,
});

const identify = (usual = server()) => identityOf.bind(null, { usual, named: { hot: server({ temperature: 1 }) } });
const keysOf = (experiment, usual?) => trialKeys(experiment, experiment.scenarios, identify(usual));
const board = (experiment, results, usual?) => boardOf(experiment, keysOf(experiment, usual), results);
const waiting = (...args) => board(...args).columns.map((column) => column.waiting);

function ran(experiment, fields = (_index) => ({})) {
  const keysAt = keysOf(experiment);
  return Array.from({ length: trialCount(experiment) }, (_, index) => ({
    index,
    outcome: "passed",
    keys: keysAt(index),
    ...fields(index),
  }));
}

const withB = (fields) => plan({ variants: [plan().variants[0], { ...plan().variants[1], ...fields }] });
const results = ran(plan(), (index) => ({ answer: `answer ${index}` }));

describe("what runs again", () => {
  test.each([
    ["nothing", plan(), [0, 0]],
    ["a prompt", withB({ system: "new" }), [0, 3]],
    ["a temperature", withB({ temperature: 0.5 }), [0, 3]],
    ["a connection", withB({ connection: "hot" }), [0, 3]],
    ["a limit", withB({ limits: { maxSteps: 2 } }), [0, 3]],
    ["a name", withB({ name: "Renamed" }), [0, 0]],
    ["the order of the variants", plan({ variants: plan().variants.toReversed() }), [0, 0]],
    ["one case", plan({ cases: plan().cases.with(1, { q: "other" }) }), [1, 1]],
    ["one case's own check", plan({ cases: plan().cases.with(1, { q: "two", __expected: "x" }) }), [1, 1]],
    ["the cases, by one fewer", plan({ cases: plan().cases.slice(1) }), [0, 0]],
    ["the cases, by a twin", plan({ cases: [...plan().cases, { q: "one" }] }), [1, 1]],
    ["the variants, by a twin", plan({ variants: [...plan().variants, { name: "C", system: "b" }] }), [0, 0, 3]],
    ["the checks", plan({ scenarios: [{ ...scenario, expect: {} }] }), [3, 3]],
    ["the scenario's title", plan({ scenarios: [{ ...scenario, title: "New" }] }), [0, 0]],
    ["a judge that nothing asks", plan({ judge: { connection: "hot" } }), [0, 0]],
    ["the repeats", plan({ repeats: 2 }), [3, 3]],
  ])("after a change of %s", (_, experiment, expected) => {
    expect(waiting(experiment, results)).toEqual(expected);
  });

  test.each([
    [{ baseUrl: "http://127.0.0.1:2/v1" }],
    [{ baseUrl: "http://127.0.0.1:1/v1?deployment=2" }],
    [{ model: "other" }],
    [{ temperature: 0.2 }],
    [{ api: "responses" }],
    [{ extraBody: { top_k: 1 } }],
  ])("everything, on a server with %j", (connection) => {
    expect(waiting(plan(), results, server(connection))).toEqual([3, 3]);
  });

  test("nothing, for another key or price", () => {
    expect(
      waiting(plan(), results, server({ prices: { input: 1 }, baseUrl: "http://127.0.0.1:1/v1?api_key=k" }, "secret")),
    ).toEqual([0, 0]);
  });

  test.each([
    ["could not be judged", { outcome: "unreached" }],
    ["had its setting refused", { outcome: "failed", cause: { code: "variant_setting_refused" } }],
  ])("a run that %s", (_, fields) => {
    expect(waiting(plan(), results.with(1, { ...results[1], ...fields }))).toEqual([0, 1]);
  });
});

describe("a result", () => {
  test("stays with its case when an earlier case is removed", () => {
    const { slots } = board(plan({ cases: plan().cases.slice(1) }), results);
    expect(slots.map(({ result }) => [result.index, result.answer])).toEqual(
      [2, 3, 4, 5].map((before, now) => [now, `answer ${before}`]),
    );
  });

  test("from before an edit is shown as earlier, and is current again once the edit is undone", () => {
    const edited = withB({ system: "new" });
    const all = [...results, ...ran(edited, () => ({ answer: "later" }))];

    expect(board(edited, results).slots[1]).toMatchObject({ isEarlier: true, result: { answer: "answer 1" } });
    expect(board(plan(), all).slots[1]).toMatchObject({ isEarlier: false, result: { answer: "answer 1" } });
  });

  test("is never counted with those of another prompt", () => {
    const halfway = [...results, ran(withB({ system: "second" }), () => ({ answer: "second" }))[1]];
    const ofB = (experiment) =>
      board(experiment, halfway).counted.flatMap(({ index, answer }) => (index % 2 ? answer : []));

    expect(ofB(withB({ system: "second" }))).toEqual(["second"]);
    expect(ofB(withB({ system: "third" }))).toEqual(["second"]);
  });
});

test("rows are filtered by their verdicts, and searched by their cases and answers", () => {
  const outcomes = ["passed", "failed", "failed", "failed", "passed", "unreached"];
  const mixed = board(
    plan(),
    results.map((result, index) => ({ ...result, outcome: outcomes[index] })),
  );
  const rows = (search) => filteredRows(plan(), mixed, search, []);

  expect(rows("")).toEqual({ all: [0, 1, 2], differ: [0], failing: [0, 1] });
  expect([rows(" TWO ").all, rows("answer 4").all, rows("none").all]).toEqual([[1], [2], []]);
});

test("rows with no checks differ where their answers do", () => {
  const answers = ["yes", "yes\n", "yes", "no", "no", "no"];
  const unchecked = results.map((result, index) => ({ ...result, checks: [], answer: answers[index] }));

  expect(filteredRows(plan(), board(plan(), unchecked), "", [])).toEqual({ all: [0, 1, 2], differ: [1], failing: [] });
});

test("a difference is found whether a variant or its connection makes it", () => {
  expect(differencesOf(withB({ connection: "hot", limits: { maxSteps: 2 } }), identify())).toEqual([
    { name: "temperature", values: [undefined, 1] },
    { name: "limits.maxSteps", values: [undefined, 2] },
  ]);
});
