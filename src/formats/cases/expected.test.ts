import { describe, expect, test } from "vitest";
import { play } from "../../runner/run.fixture";
import { reviewCases, withCase } from "./expected";

const ASKING = { task: "Capital of {{country}}?" };

async function failuresOf(row, say, own = undefined) {
  const { view } = await play(withCase({ task: "Answer.", tools: [], script: [{ say }], expect: own }, row));
  return view.checks.filter(({ outcome }) => outcome !== "passed");
}

function refusalOf(scenario, cases) {
  try {
    return reviewCases([scenario], cases);
  } catch ({ problem }) {
    return problem;
  }
}

test("a row's values override the scenario's, under the names that it uses", () => {
  const scenario = { task: "{{country}} {{tier}}", vars: { country: "Chad", tier: "gold" } };

  expect(withCase(scenario, { COUNTRY: "Peru", note: "x", __description: "y", __expected: " " })).toEqual({
    task: scenario.task,
    vars: { country: "Peru", tier: "gold", note: "x" },
  });
});

test("a row's checks are added to the scenario's, which is left as it was", () => {
  const scenario = { ...ASKING, expect: { answerContains: "a", rubric: ["Polite."], maxSteps: 2 } };
  const before = structuredClone(scenario);
  const row = { __EXPECTED1: "contains: b", __Expected2: "grade: Short.", __expected3: "not-llm-rubric: Rude." };

  expect(withCase(scenario, row).expect).toEqual({
    answerContains: ["a", "b"],
    rubric: ["Polite.", "Short.", "The answer does not meet this rubric: Rude."],
    maxSteps: 2,
  });
  expect(scenario).toEqual(before);
});

test("a second equality does not replace the first", async () => {
  const kindsFailing = async (say) =>
    (await failuresOf({ __expected: "b" }, say, { answerEquals: "a" })).map(({ kind }) => kind);
  expect([await kindsFailing("a"), await kindsFailing("b")]).toEqual([["code"], ["answerEquals"]]);
});

describe.each([
  ["equals: Lima", "Lima", "lima"],
  ["contains: Li, ma", "It is Li, ma.", "Li ma"],
  ["contains: {{city}}", "In Lima.", "Oslo"],
  ["icontains: LIMA", "It is lima.", "Oslo"],
  ["icontains: {{CITY}}", "LIMA", "Oslo"],
  ["contains-any: Oslo, Lima,", "Lima", "lima"],
  ['contains-any: "a, ""b""", c', 'a, "b"', "a b"],
  ["contains-all: Lima, Peru", "Peru: Lima", "Lima"],
  ["icontains-any: OSLO,LIMA", "Lima", "Rome"],
  ["icontains-all: PERU,LIMA", "Lima, Peru", "Lima"],
  ['starts-with: "Li\\', '"Li\\ma', 'In "Li\\ma'],
  ["regex: ^\\d{3}\\-x$", "007-x", "7-x"],
  ["regex: ^{{pattern}}$", "aaa", "a+"],
  ["is-json", "[1, 2]", '```json\n{"a":1}\n```'],
  ["contains-json", 'So {x} and {"a": {"b": "}"}}.', "{a} [1] {"],
  ["javascript: output.length < 5;", "Lima", "Santiago"],
  ["fn: output === context.vars.City", "Lima", "Oslo"],
  ["javascript: Number(output)", "0.5", "0"],
  ["javascript: const n = JSON.parse(output).n; n > 1", '{"n":2}', '{"n":1}'],
  ["javascript: const ok = output === 'a';\nreturn { pass: ok, score: 1, reason: 'Why.' };", "a", "b"],
])("%j", (cell, good, bad) => {
  const verdicts = async (__expected) => {
    const row = { city: "Lima", pattern: "a+", __expected };
    return [await failuresOf(row, good), await failuresOf(row, bad)].map((failures) => failures.length === 0);
  };

  test("passes one answer and fails the other", async () => expect(await verdicts(cell)).toEqual([true, false]));
  test("does the opposite after not-", async () => expect(await verdicts(`not-${cell}`)).toEqual([false, true]));
});

test.each(["Lima", "007", "Answer: 42", "https://example.com/a", "12:30", "Python", "grade", "not-found", 42])(
  "%j is a text to be equalled",
  (cell) => expect(withCase(ASKING, { __expected: cell }).expect).toEqual({ answerEquals: String(cell) }),
);

test.each([
  "javascript: output",
  "not-javascript: output",
  "not-javascript: undefined",
  "not-javascript: JSON.parse(output)",
])("%j gives no verdict, so it does not pass", async (__expected) =>
  expect(await failuresOf({ __expected }, "Lima")).toMatchObject([{ outcome: "failed" }]),
);

test("a generated check says in plain words why it failed", async () => {
  const [{ problem }] = await failuresOf({ __expected: "icontains-any: Lima, Cusco" }, "Oslo");
  expect(problem.params.reason).toMatch(/The answer should contain any of .*Lima.*Cusco.*, in any letter case\./);
});

test.each([
  ["similar(0.8): Lima", "cases_check_unread", { kind: "similar(0.8)" }],
  ["javascript(0.8): 0.5", "cases_check_unread", { kind: "javascript(0.8)" }],
  ["python: True", "cases_check_unread", { kind: "python" }],
  ["not-is-refusal", "cases_check_unread", { kind: "not-is-refusal" }],
  ["contains-xml", "cases_check_unread", { kind: "contains-xml" }],
  ["some-later-kind: 1", "cases_check_unread", { kind: "some-later-kind" }],
  ["Contains: Lima", "cases_check_misspelt", { guess: "contains" }],
  ["not-contain: Lima", "cases_check_misspelt", { guess: "not-contains" }],
  ["contains : Lima", "cases_check_misspelt", { guess: "contains" }],
  ["icontain: Lima", "cases_check_misspelt", { guess: "icontains" }],
  ["is_json", "cases_check_misspelt", { guess: "is-json" }],
  ["contains:", "cases_check_empty", {}],
  ["contains-any: ,", "cases_check_empty", {}],
  ['contains-any: "a, b', "cases_check_list", {}],
  ["is-json: { type: object }", "cases_check_schema", {}],
  ["file://check.js", "cases_check_file", {}],
  ["javascript: file://check.js", "cases_check_file", {}],
  ["javascript: output === '{{country}}'", "cases_check_code", { text: "{{country}}" }],
  ["javascript: !output.includes(context.prompt)", "cases_check_code", { text: "context.prompt" }],
  ["not-regex: (", "cases_pattern_invalid", {}],
  [{ type: "contains" }, "cases_check_not_text", {}],
])("%j is refused, with its place", (cell, code, params) => {
  expect(refusalOf(ASKING, [{ country: "Chad" }, { country: "Peru", __expected2: cell }])).toMatchObject({
    code,
    params: { row: 2, column: "__expected2", ...params },
  });
});

test.each([
  ["no rows", ASKING, [], "cases_none", {}],
  ["a missing column", ASKING, [{ id: 1, x: 2 }], "cases_column_missing", { name: "country", columns: '"id", "x"' }],
  ["a misspelt column", ASKING, [{ contry: "Peru" }], "cases_column_misspelt", { name: "country", guess: "contry" }],
  [
    "a row that lacks one",
    ASKING,
    [{ Country: "Peru" }, { id: 2 }],
    "cases_value_missing",
    { row: 2, name: "country" },
  ],
  [
    "a check's missing column",
    ASKING,
    [{ country: "Peru", __expected: "{{zip}}" }],
    "cases_column_missing",
    { name: "zip" },
  ],
  [
    "two lookalikes",
    ASKING,
    [{ Country: "a", COUNTRY: "b" }],
    "cases_column_unclear",
    { first: "Country", second: "COUNTRY" },
  ],
  ["an empty task", { task: " {{q}} " }, [{ q: "a" }, { q: null }], "cases_task_empty", { row: 2, name: "q" }],
  [
    "a value that breaks a pattern",
    { task: "Go.", expect: { answerMatches: "[{{low}}-5]" } },
    [{ low: "1" }, { low: "9" }],
    "cases_pattern_invalid",
    { row: 2, column: "answerMatches" },
  ],
])("the review refuses %s", (_name, scenario, cases, code, params) => {
  expect(refusalOf(scenario, cases)).toMatchObject({ code, params });
});

test("a default stands in for a missing column, and an exact name settles a lookalike", () => {
  expect(reviewCases([{ ...ASKING, vars: { country: "Chad" } }], [{ id: 1 }, { country: "a", Country: "b" }])).toEqual(
    [],
  );
});

test("the review names, once each, what is ignored and what would test nothing", () => {
  const scenario = { ...ASKING, expect: { answerContains: "{{capital}}", code: "return answer !== vars.typo;" } };
  const row = { country: "Peru", capital: "Lima", __metric: "m", _expected: "x" };

  expect(
    reviewCases([scenario, scenario], [row, { ...row, capital: "" }]).map(({ code, params }) => [code, params]),
  ).toEqual([
    ["cases_column_ignored", { name: "__metric" }],
    ["cases_column_underscore", { name: "_expected" }],
    ["cases_code_column_missing", { name: "typo" }],
    ["cases_check_blank", { name: "capital", rows: "2" }],
  ]);
});

test("the review points out a misnamed column that a default hides, and cases that all ask the same", () => {
  const scenario = { task: "{{question}} {{order_id}}", vars: { question: "Where?", order_id: "1" } };
  const noticesOn = (row) => reviewCases([scenario], [row]).map(({ code, params }) => [code, params]);

  expect(noticesOn({ question: "When?", "Order ID": "5" })).toEqual([
    ["cases_default_used", { name: "order_id", guess: "Order ID" }],
  ]);
  expect(noticesOn({ note: "x" })).toEqual([["cases_columns_unused", { example: "{{note}}" }]]);
  expect(noticesOn({ question: "When?", note: "x" })).toEqual([]);
});
