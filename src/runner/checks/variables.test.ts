import { expect, test } from "vitest";
import { tried } from "../experiment.fixture";
import { call, done, play } from "../run.fixture";

const vars = { empty: "", space: " ", none: null, id: "7", bond: "007", yes: true, tags: ["a"] };
const lookup = { name: "lookup", result: "Found." };

async function outcomesOf(expectations, args = {}) {
  const { checks } = await play({ vars, tools: [lookup], script: [call("lookup", args), done], expect: expectations });
  return checks.map(({ outcome }) => outcome);
}

test.each([
  { answerContains: "{{empty}}" },
  { answerContains: "{{space}}{{none}}" },
  { answerLacks: "{{empty}}" },
  { answerMatches: "\\b{{empty}}\\b" },
  { rubric: "It names {{empty}}." },
  { called: [{ tool: "lookup", outputContains: "{{empty}}" }] },
  { notCalled: ["{{empty}}"] },
  { files: { "{{empty}}": null } },
])("a blank variable leaves %j unjudged", async (expectations) => {
  expect(await outcomesOf(expectations)).toEqual(["unjudged"]);
});

test("a blank is a value like any other beside a filled variable, and in a test of equality", async () => {
  const called = [{ tool: "lookup", args: { note: "{{empty}}" } }];
  const expectations = { answerLacks: "{{id}}{{empty}}", answerEquals: "{{empty}}", called };

  expect(await outcomesOf(expectations, { note: "" })).toEqual(["passed", "failed", "passed"]);
});

test("a blank cell passes none of promptfoo's checks", async () => {
  const kinds = ["contains", "icontains", "starts-with", "regex", "not-equals"];
  const cases = kinds.map((kind) => ({ word: "", __expected: `${kind}: {{word}}` }));

  expect((await tried({ script: [done] }, { cases })).outcomes).toEqual(kinds.map(() => "unreached"));
});

test.each([
  ["{{id}}", 7, true],
  ["{{id}}", "7", true],
  ["{{yes}}", true, true],
  ["{{tags}}", ["a"], true],
  [["{{id}}"], [7], true],
  ["{{id}}", 8, false],
  ["{{bond}}", 7, false],
  ["7", 7, false],
])("whether the argument %j stands for %j is %s", async (written, value, isMade) => {
  const calls = [{ tool: "lookup", args: { value: written } }];

  expect(await outcomesOf({ called: calls, calledInOrder: calls, notCalled: calls }, { value })).toEqual(
    isMade ? ["passed", "passed", "failed"] : ["failed", "failed", "passed"],
  );
});
