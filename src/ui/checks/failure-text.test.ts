import { expect, test } from "vitest";
import { call, echo, play } from "../../runner/run.fixture";
import { chineseCause } from "../i18n/chinese-causes";
import { expectedOrderText, madeCallsText } from "./call-text";
import { reworded } from "./failure-text";

const scenario = { tools: [echo], script: [call("echo", { text: "a, b" }), { say: "Done." }] };

test.each([
  [
    { limits: { maxSteps: 1 }, expect: {} },
    "Expected the run to complete, but it stopped as “Failed: out of steps”. The run used all 1 of its steps.",
    "预期运行完成，实际以“失败：步数用尽”停止。运行已用完全部 1 步。",
  ],
  [
    { expect: { stopReason: "script_exhausted" } },
    "Expected the run to stop as “Failed: the script ran out”, but it stopped as “Finished: final answer”.",
    "预期运行以“失败：脚本已用完”停止，实际以“已完成：给出最终答案”停止。",
  ],
  [
    { expect: { maxToolCalls: 0 } },
    "The run made more tool calls than the 0 allowed: 1.",
    "运行调用了 1 次工具，最多只允许 0 次。",
  ],
  [
    { expect: { called: [{ tool: "refund", args: { id: 7, items: [1, 2] }, ok: false }] } },
    'Expected a call of refund({"id": 7, "items": [1, 2]}), failing. The calls were: echo({"text": "a, b"})',
    '预期会调用 refund({"id": 7, "items": [1, 2]})（失败）。实际的调用有：echo({"text": "a, b"})',
  ],
  [
    { expect: { notCalled: [{ tool: "echo", ok: true, outputContains: "b" }] } },
    "Expected no call of echo, succeeding, with “b” in its result, but there was one.",
    "不应出现这样的调用，但实际出现了：echo（成功），结果中含有“b”",
  ],
  [
    { script: [{ say: "Done." }], expect: { calledInOrder: ["echo"] } },
    "After the calls listed before it, expected a call of echo. No tool was called.",
    "预期在前面列出的调用之后调用 echo。实际没有调用任何工具。",
  ],
  [
    { script: [call("echo", { text: "a" })], expect: { stopReason: "script_exhausted", answerContains: "Hi" } },
    "Expected the answer to contain “Hi”, but there is no answer.",
    "预期答案包含“Hi”，但没有答案。",
  ],
  [
    { expect: { called: [{ tool: "echo", outputContains: "c" }] } },
    "Expected a call of echo, with “c” in its result. It was made, and returned: heard a, b",
    "预期会调用 echo，结果中含有“c”。确实调用了，但返回的是：heard a, b",
  ],
])("the failure of %j is worded for a person", async (fields, english, chinese) => {
  const { view } = await play({ ...scenario, ...fields });
  const { problem } = view.checks.find(({ outcome }) => outcome === "failed");

  expect(reworded(problem, "en", String)).toBe(english);
  expect(reworded(problem, "zh", chineseCause)).toBe(chinese);
});

test("an order of calls is split only at its own arrows", () => {
  expect(expectedOrderText('view → {"tool":"echo","args":{"text":"a → b"}}', "en")).toBe(
    'view → echo({"text": "a → b"})',
  );
});

test("a call that was cut short stays as it was stored", () => {
  expect(madeCallsText('run_tests {}, echo {"text":"a, b…', "en")).toBe(
    'The calls were: run_tests({}), echo {"text":"a, b…',
  );
});
