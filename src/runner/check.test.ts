import { expect, test } from "vitest";
import { junitXml } from "../formats/junit";
import { sandbox } from "../sandbox/embedded/sandbox.fixture";
import { checkRun } from "./check";
import { brokenSum, call, done, echo, play } from "./run.fixture";

const script = [call("echo", { text: "a", more: { deep: 1, other: 2 } }), call("view_file", { path: "sum.js" }), done];
const { view } = await play({ tools: [echo, "view_file"], files: brokenSum, script });

test.each([
  [
    {
      called: [{ tool: "echo", args: { more: { deep: 1 } }, ok: true, outputContains: "heard" }],
      calledInOrder: ["echo", "view_file"],
    },
    [],
  ],
  [
    {
      notCalled: [{ tool: "echo", args: { text: "b" } }],
      maxSteps: 3,
      files: { "x.js": null, "sum.js": { contains: "a - b" } },
      testsPass: false,
    },
    [],
  ],
  [
    { stopReason: "max_steps", answerContains: "Nope", answerLacks: "Done" },
    ["expected_stop", "expected_answer", "unexpected_answer"],
  ],
  [
    { called: [{ tool: "echo", args: { text: "b" } }], calledInOrder: ["view_file", "echo"], notCalled: ["echo"] },
    ["expected_call", "expected_order", "unexpected_call"],
  ],
  [{ maxSteps: 2, maxToolCalls: 1, maxTokens: 9 }, Array(3).fill("expected_at_most")],
  [
    { files: { "x.js": "", "sum.js": "", "sum.test.js": null }, testsPass: true },
    ["expected_file", "expected_content", "unexpected_file", "expected_tests_pass"],
  ],
])("%j gives %j", async (expectations, codes) => {
  expect((await checkRun(view, expectations, sandbox)).map(({ code }) => code)).toEqual(codes);
});

test("JUnit text stays text", () => {
  expect(junitXml([{ name: 'a"<b', seconds: 1, failures: ["x & \u001b[31m]]>"] }])).toContain(
    'name="a&#34;&#60;b" time="1.000"><failure message="x &#38; [31m]]&#62;">',
  );
});
