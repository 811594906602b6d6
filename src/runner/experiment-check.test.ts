import { expect, test } from "vitest";
import { checkExperiment } from "./experiment-check";
import { planOf, SCRIPT } from "./experiment.fixture";

const live = (model) => ({ kind: "live", connection: { baseUrl: "http://127.0.0.1/v1", model, api: "chat" } });
const named = { hosted: live("m"), bare: live("") };
const answering = { task: "Go.", script: [{ say: "Hi" }], expect: { answerContains: "Hi" } };
const variant = (fields) => ({ variants: [{ name: "A", ...fields }] });

const review = (scenario, fields = {}) =>
  checkExperiment(planOf(fields), [{ ...answering, ...scenario }], { usual: SCRIPT, named }).map(
    ({ message }) => message,
  );

test.each([
  ["a missing column", { task: "{{city}}?" }, { cases: [{ town: "Lima" }] }, /city/],
  ["a column that only a variant uses", {}, { ...variant({ system: "{{tone}}" }), cases: [{ a: "1" }] }, /tone/],
  ["a variable with no value", { vars: {} }, variant({ system: "{{tone}}" }), /"A".*\{\{tone\}\}/],
  ["no cases", {}, { cases: [] }, /no (cases|rows)/],
  ["too many runs", {}, { cases: Array(51).fill({}), repeats: 1000 }, /51000 runs/],
  ["an unknown connection", {}, variant({ connection: "hostde" }), /"hostde".*hosted, bare, scripted/],
  ["a variant with no model", {}, variant({ connection: "bare" }), /"A" names no model/],
  ["a judge with no model", { expect: { rubric: "Kind." } }, { judge: { connection: "bare" } }, /judge names no model/],
  ["a misspelt tool", { tools: ["view_file"] }, variant({ descriptions: { veiw_file: "x" } }), /veiw_file.*view_file/],
  ["code that no loop would run", {}, variant({ code: "export default () => 1" }), /"A" has code/],
  ["a scripted planner and no plan", { loop: "harness" }, { planner: { connection: "scripted" } }, /has no plan/],
  ["neither script nor rules", { script: [] }, {}, /no script/],
  ["a rubric that nobody judges", { expect: { rubric: "Kind." } }, variant({ connection: "hosted" }), /rubric/],
  [
    "a case's rubric that nobody judges",
    {},
    { cases: [{ a: "1" }, { a: "2", __expected: "llm-rubric: Kind." }] },
    /rubric/,
  ],
  ["a simulated user whom nobody plays", { user: [{ simulate: "Complain." }] }, {}, /simulated user/],
])("an experiment with %s is refused", (_fault, scenario, fields, reason) => {
  expect(() => review(scenario, fields)).toThrow(reason);
});

test.each([
  ["rules in place of a script", { script: undefined, rules: [{ when: {}, say: "Hi" }] }, {}],
  ["a model for a connection that has none", { script: [] }, variant({ connection: "bare", model: "m" })],
  ["a judge and a planner that nothing asks", {}, { judge: { connection: "gone" }, planner: { connection: "gone" } }],
  ["code for its scenario's own loop", { loop: "custom" }, variant({ code: "export default () => 1" })],
  ["braces and no variables", { task: "{{city}}?" }, {}],
])("an experiment with %s may run", (_trait, scenario, fields) => {
  expect(review(scenario, fields)).toEqual([]);
});

test("a planning loop that the script has no plan for is pointed out", () => {
  expect(review({}, variant({ loop: "harness" }))).toEqual([expect.stringContaining("its script has no plan")]);
  expect(review({ planner: [{ create: {} }] }, variant({ loop: "harness" }))).toEqual([]);
});

test("a model that the script would stand in for is pointed out", () => {
  expect(review({}, { variants: [{ name: "A", model: "large" }] })).toEqual([
    'The model "large" is never asked. No server is given for it, so the script answers.',
  ]);
});

test("rows that any answer would pass are pointed out", () => {
  const cases = [{ __expected: "Hi" }, { __expected: "" }];

  expect(review({ expect: {} })).toEqual(['"s" has no checks, so any answer passes.']);
  expect(review({ expect: undefined }, { cases })).toContainEqual(expect.stringContaining("1 of the cases"));
  expect(review({ expect: undefined, output: { schema: {} } })).toEqual([]);
});
