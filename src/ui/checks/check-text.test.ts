import { expect, test } from "vitest";
import { call, echo, play } from "../../runner/run.fixture";
import { shortCause } from "./check-text";
import { checkCount } from "./count";

const answer = '{ "intent": "refund" }';
const scenario = { tools: [echo], files: { "a.txt": "one" }, script: [call("echo", { text: "hi" }), { say: answer }] };
const inFull = ({ message }) => message;

test.each([
  [{ expect: { called: ["get_order"] } }, "get_order was not called"],
  [{ expect: { called: [{ tool: "echo", args: { text: "ho" } }] } }, "echo was not called as expected"],
  [{ expect: { notCalled: [{ tool: "echo" }] } }, "echo was called"],
  [{ expect: { calledInOrder: ["echo", "refund"] } }, "refund was not called in order"],
  [{ expect: { answerContains: "sorry" } }, "Lacks “sorry”"],
  [{ expect: { answerEquals: "No." } }, "Is not “No.”"],
  [{ expect: { answerMatches: "^\\d" } }, "Does not match /^\\d/"],
  [{ expect: { code: 'return "Too long";' } }, "Code: Too long"],
  [{ expect: { maxSteps: 1 } }, "Steps: 2, over 1"],
  [{ expect: { stopReason: "max_steps" } }, "Finished: final answer"],
  [{ expect: { files: { "a.txt": { lacks: "one" } } } }, "a.txt has “one”"],
  [{ expect: { rubric: "It is kind." } }, "A rubric needs a real model as its judge"],
  [
    {
      expect: { rubric: "No date." },
      replies: { judge: [{ say: '{ "pass": false, "reason": "it promises a date" }' }] },
    },
    "Judge: it promises a date",
  ],
  [{ expect: { rubric: "No date." }, replies: { judge: [{ say: '{ "pass": false }' }] } }, "Judge: No date."],
])("%j is shortened to %s", async (fields, cause) => {
  const { view } = await play({ ...scenario, ...fields });
  expect(view.checks.map((check) => shortCause(check, "en", inFull))).toEqual([cause]);
});

test("a cause that only a newer version knows keeps its own words", () => {
  const problem = { code: "constructor", params: {}, message: "It rhymes." };
  expect(shortCause({ kind: "metre", subject: "", outcome: "failed", problem }, "zh", inFull)).toBe("It rhymes.");
});

test("Setup counts as many checks as the run then lists", async () => {
  const expecting = {
    ...scenario,
    output: { schema: { type: "object" } },
    expect: {
      answerContains: ["a", "b"],
      answerJson: [1, 2],
      calledInOrder: ["echo", "echo"],
      maxToolCalls: 0,
      files: { "a.txt": { contains: ["o", "n"], lacks: "x" }, "b.txt": null, "c.txt": {} },
    },
  };

  expect((await play(expecting)).view.checks).toHaveLength(checkCount(expecting));
  expect(checkCount(scenario)).toBe(0);
});
