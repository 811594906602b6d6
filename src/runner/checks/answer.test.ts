import { describe, expect, test } from "vitest";
import { readScenario } from "../../formats/scenario";
import { call, done, echo, play } from "../run.fixture";

const checksOn = async (say, expectations, more = {}) =>
  (await play({ script: [{ say }], expect: expectations, ...more })).checks;
const resultOf = ({ outcome, problem }) =>
  outcome === "unjudged" ? `unjudged: ${problem.code}` : (problem?.code ?? outcome);
const resultsOn = async (...given) => (await checksOn(...given)).map(resultOf);

const quick = { limits: { toolTimeoutMs: 1 } };
const ENDLESS = "^(a+)+$";
const STALLING = `${"a".repeat(60)}!`;

test("each thing that is expected is one check, with its variables filled", async () => {
  const { checks } = await play({
    vars: { city: "Lima", name: "a" },
    tools: [echo],
    files: { "a.txt": "Lima" },
    script: [call("echo", { text: "Lima" }), { say: "Lima." }],
    expect: {
      answerContains: ["{{city}}", "Oslo"],
      called: [{ tool: "echo", args: { text: "{{city}}" } }],
      maxSteps: 2,
      files: { "{{name}}.txt": { contains: "{{city}}", lacks: "L" } },
    },
  });

  expect(checks.map(({ kind, subject, outcome }) => [kind, subject, outcome])).toEqual([
    ["answerContains", "Lima", "passed"],
    ["answerContains", "Oslo", "failed"],
    ["called", '{"tool":"echo","args":{"text":"Lima"}}', "passed"],
    ["maxSteps", "2", "passed"],
    ["files", "a.txt: contains Lima", "passed"],
    ["files", "a.txt: lacks L", "failed"],
  ]);
});

test("a run with no answer passes only a check that it lacks a text, and code that does not read it", async () => {
  const { checks } = await play({
    output: { schema: {} },
    expect: {
      answerLacks: "x",
      answerEquals: "",
      answerMatches: "^$",
      answerJson: null,
      code: ["return answer !== 'x';", "return calls.length === 0;"],
      rubric: "It says nothing rude.",
    },
  });

  expect(checks.filter(({ outcome }) => outcome === "passed").map(({ kind }) => kind)).toEqual(["answerLacks", "code"]);
  expect(checks.map(resultOf).filter((each) => each === "expected_some_answer")).toHaveLength(6);
  expect(checks[0]).toMatchObject({ kind: "completed", outcome: "failed" });
});

test("a check that was written empty passes with a warning", async () => {
  const checks = await checksOn("Hi", { answerContains: "", answerMatches: "" });
  expect(checks.map(({ warnings }) => warnings[0].code)).toEqual(["check_is_empty", "check_is_empty"]);
});

test("answerEquals trims both sides, and nothing more", async () => {
  expect(await resultsOn(" Lima\n", { answerEquals: "Lima " })).toEqual(["passed"]);
  expect(await resultsOn("lima", { answerEquals: "Lima" })).toEqual(["expected_equal"]);
});

describe("answerMatches", () => {
  test("knows Unicode, and takes the escapes that other languages do", async () => {
    const answerMatches = ["^\\p{Lu}", "\\d\\-\\d$", "^\\d"];
    expect(await resultsOn("É 1-2\n", { answerMatches })).toEqual(["passed", "passed", "expected_match"]);
  });

  test("a variable's value stands for itself", async () => {
    const given = [
      { answerMatches: ["^{{price}}$", "^[{{range}}$.()]+"] },
      { vars: { price: "$1.5 (a-z)", range: "a-z" } },
    ];

    expect(await resultsOn("$1.5 (a-z)", ...given)).toEqual(["passed", "passed"]);
    expect(await resultsOn("m$1x5 a-z", ...given)).toEqual(["expected_match", "expected_match"]);
  });

  test("one that runs past the deadline is unjudged", async () => {
    expect(await resultsOn(STALLING, { answerMatches: ENDLESS }, quick)).toEqual(["unjudged: check_unjudged"]);
  });
});

describe("answerJson", () => {
  const vars = {
    two: "2",
    price: "2.50",
    yes: "true",
    bond: "007",
    id: "9007199254740993",
    tags: ["a"],
    nested: "{{two}}",
  };

  test.each([
    ['{"a":{"b":1,"c":2},"d":3}', { a: { b: 1 } }, "passed"],
    ['[{"a":1,"b":2}]', [{ a: 1 }], "passed"],
    ["null", null, "passed"],
    ['{"a":[1,2]}', { a: [1] }, "expected_field"],
    ['{"a":[2,1]}', { a: [1, 2] }, "expected_field"],
    ['{"a":2}', { a: "2" }, "expected_field"],
    ['{"b":null}', { a: null }, "expected_field_present"],
    ["{}", { constructor: {} }, "expected_field_present"],
    ["[]", {}, "expected_json_value"],
    ['```json\n{"a":1}\n```', { a: 1 }, "expected_bare_json"],
    ['Here: {"a":1}', { a: 1 }, "expected_json"],
    ["{a: 1}", { a: 1 }, "expected_json"],
    ['{"a":2,"b":"2","c":2.5,"d":true}', { a: "{{two}}", b: "{{two}}", c: "{{price}}", d: "{{yes}}" }, "passed"],
    ['{"a":["a"],"b":"{{two}}"}', { a: "{{tags}}", b: "{{nested}}" }, "passed"],
    ['{"a":7}', { a: "{{bond}}" }, "expected_field"],
    ['{"a":22}', { a: "{{two}}{{two}}" }, "expected_field"],
    ['{"a":9007199254740993}', { a: "{{id}}" }, "passed"],
    ['{"a":9007199254740992}', { a: "{{id}}" }, "expected_field"],
    ['{"a":9007199254740993}', { a: 9007199254740992 }, "expected_field"],
  ])("%s against %j: %s", async (answer, answerJson, result) => {
    const more = { vars: { ...vars, answer }, script: [{ say: "{{answer}}" }] };
    expect(await resultsOn("", { answerJson }, more)).toEqual([result]);
  });

  test("a failure names the field", async () => {
    const [{ problem }] = await checksOn('{"a":[{"b":"x"}]}', { answerJson: { a: [{ b: "y" }] } });
    expect(problem.message).toBe('Expected a[0].b to be "y". It is "x".');
  });

  test("an answer that nests without end fails, and breaks nothing", async () => {
    expect(await resultsOn("[".repeat(9000) + "]".repeat(9000), { answerJson: [] })).toEqual([
      "expected_shallower_json",
    ]);
  });
});

describe("output.schema", () => {
  const properties = { n: { type: "integer" }, word: { type: "string", pattern: ENDLESS } };
  const output = { schema: { type: "object", properties, required: ["n"] } };

  test.each([
    ['{"n":1,"word":"aa"}', "passed"],
    ['{"n":"1"}', "expected_schema"],
    ['{"n":1,"word":"b"}', "expected_schema"],
    ["1", "expected_schema"],
    ['```\n{"n":1}\n```', "expected_bare_json"],
  ])("%s: %s", async (answer, result) => {
    expect(await resultsOn(answer, undefined, { output })).toEqual([result]);
  });

  test("its patterns run under the deadline too", async () => {
    const answer = JSON.stringify({ n: 1, word: STALLING });
    expect(await resultsOn(answer, undefined, { output, ...quick })).toEqual(["unjudged: check_unjudged"]);
  });
});

describe("code", () => {
  test.each([
    ["return answer === 'Done.' && calls[0].args.text === vars.word && files['a.txt'] === 'A';", "passed"],
    ["return '{{word}}'.length === 8;", "passed"],
    ["return 1;", "expected_true"],
    ["answer.length > 0;", "expected_true"],
    ["return 'true';", "check_objected"],
    ["throw new Error('No.');", "check_threw"],
    ["return (;", "check_threw"],
    ["await new Promise(() => {});", "check_threw"],
  ])("%s %s", async (code, result) => {
    const script = [call("echo", { text: "hi" }), done];
    const more = { script, tools: [echo], vars: { word: "hi" }, files: { "a.txt": "A" } };

    expect(await resultsOn("", { code }, more)).toEqual([result]);
  });

  test("code that runs past the deadline is unjudged, and says why", async () => {
    expect(await checksOn("Hi", { code: "for (;;);" }, quick)).toMatchObject([
      { outcome: "unjudged", problem: { params: { cause: "embedded_timeout" } } },
    ]);
  });
});

test.each([
  ["expect: { answerMatches: [a, '(b'] }", /answerMatches\[1\]: Invalid regular expression: Unterminated group/],
  ["expect: { notCalled: [{ tool: a, args: { id: {{id}} } }] }", /Line 2: YAML reads \{\{id\}\} as a map/],
  ["system: {{name}} is here.", /Put the whole text in quotes/],
  ["output: { schema: { type: string, format: emial } }", /schema\.format.*"email"/],
  ["expect: { answerMatches: '(?i)a' }", /answerMatches/],
  ["output: { schema: { type: object, requird: [a] } }", /requird.*required/],
  ["output: { schema: { intent: { type: string } } }", /schema\.intent.*under properties/],
  ["output: { schema: { properties: { a: string } } }", /properties\.a.*expected a schema/],
  ["output: { schema: { properties: { a: { type: text } } } }", /properties\.a\.type/],
  ["output: { schema: { type: [string, null] } }", /"null" in quotes/],
  ["output: { schema: { items: { required: true } } }", /items\.required/],
  ["output: { schema: { anyOf: [{ pattern: '[' }] } }", /anyOf\[0\]\.pattern/],
  ["output: { schema: { items: { $ref: '#/$defs/a' } } }", /leads to nothing/],
])("the reader refuses %s", (field, reason) => {
  expect(() => readScenario(`task: Hi\n${field}`)).toThrow(reason);
});

test.each([
  "expect: { answerMatches: '^\\{\\d{{{n}}}[{{a}}]' }",
  "output: { schema: { $defs: { a: { enum: [1] } }, items: { $ref: '#/$defs/a' }, x-own: 1 } }",
  "output: { schema: { properties: { type: true, pattern: { $ref: '#' } }, additionalProperties: false } }",
  "output: { schema: { anyOf: [{ format: date-time }, { format: int32 }] } }",
  "replies: { judge: [{ say: a }], user: [{ say: b }] }",
])("the reader takes %s", (field) => {
  expect(readScenario(`task: Hi\n${field}`).task).toBe("Hi");
});

describe("code that reads more than the answer", () => {
  const script = [call("echo", { text: "hi" }, "one"), done];

  test("is given each request as Chat Completions would carry it", async () => {
    const code = "return JSON.stringify(requests.map(({ turn, tools, messages }) => [turn, tools, messages.at(-1)]));";
    const [{ problem }] = await checksOn("", { code }, { script, tools: [echo] });

    expect(JSON.parse(problem.params.reason)).toEqual([
      [1, ["echo"], { role: "user", content: "Do the task." }],
      [2, ["echo"], { role: "tool", tool_call_id: "one", content: "heard hi" }],
    ]);
  });

  test("is given the plan's steps, and may have a plan of its own", async () => {
    const steps = [{ id: "look", title: "Look" }];
    const more = { loop: "plan-execute", planner: [{ create: { steps } }], lanes: { look: [done] } };
    const code = ["return plan[0].id === 'look' && plan[0].status === 'done';", "const plan = 1; return plan === 1;"];

    expect(await resultsOn("Done.", { code }, more)).toEqual(["passed", "passed"]);
  });

  test("may name the turn that went wrong", async () => {
    const [{ problem }] = await checksOn("Hi", { code: "return { turn: 1, reason: 'Too soon.' };" });
    expect(problem.message).toBe("Turn 1: Too soon.");
  });
});
