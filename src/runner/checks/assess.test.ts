import { expect, test } from "vitest";
import { junitXml } from "../../formats/junit";
import { scriptedModel } from "../../models/scripted/model";
import { createEmbeddedSandbox } from "../../sandbox/embedded/sandbox";
import { sandbox } from "../../sandbox/embedded/sandbox.fixture";
import { reportOf } from "../../views/report";
import { brokenSum, call, checkRun, done, echo, play } from "../run.fixture";
import { runScenario } from "../session";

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
  expect((await checkRun(view, expectations, sandbox)).failures.map(({ code }) => code)).toEqual(codes);
});

const codesOf = ({ failures }) => failures.map(({ code }) => code);

const denied = await play({ tools: [echo], policy: { echo: "deny" }, script: [call("echo", { text: "a" }), done] });

test.each([
  [{ called: ["echo"] }, []],
  [{ called: [{ tool: "echo", args: { text: "a" } }] }, []],
  [{ calledInOrder: ["echo"] }, []],
  [{ called: [{ tool: "echo", ok: true }] }, ["expected_call_to_run"]],
  [{ called: [{ tool: "echo", outputContains: "heard a" }] }, ["expected_call_to_run"]],
  [{ called: [{ tool: "echo", ok: false, outputContains: "echo" }] }, []],
  [{ notCalled: ["echo"] }, ["unexpected_call"]],
])("after a call that was denied, %j gives %j", async (expectations, codes) => {
  expect(codesOf(await checkRun(denied.view, expectations))).toEqual(codes);
});

test("a call that ran and failed was made", async () => {
  const run = await play({ tools: ["view_file"], script: [call("view_file", { path: "gone" }), done] });
  expect(codesOf(await checkRun(run.view, { called: ["view_file"] }))).toEqual([]);
  expect(codesOf(await checkRun(run.view, { called: [{ tool: "view_file", ok: true }] }))).toEqual([
    "expected_other_than_error",
  ]);
});

test.each([
  ["ran out of time", { "a.test.js": 'test("x", () => { for (;;); });' }],
  ["do not exist", {}],
  ["lack a package", { "a.test.js": 'import "left-pad"; test("x", () => {});' }],
])("tests that %s are no pass, and no proof of failure", async (_name, files) => {
  const run = await play({ files, script: [done], limits: { toolTimeoutMs: 300 } });

  expect(codesOf(await checkRun(run.view, { testsPass: false }, sandbox))).toEqual(["tests_unjudged"]);
  expect(codesOf(await checkRun(run.view, { testsPass: true }, sandbox))).toEqual(["expected_tests_pass"]);
});

test("a broken sandbox is named as the cause, and judges nothing", async () => {
  const broken = createEmbeddedSandbox(() => {
    throw new Error("No WebAssembly");
  });
  const scenario = { task: "Fix it.", loop: "coding", files: brokenSum, script: [call("run_tests"), done] };
  const services = { model: scriptedModel(scenario), sandbox: broken, code: broken };
  const failed = await runScenario(scenario, services);

  expect(reportOf(failed)).toMatchObject({ stopReason: "script_exhausted", problem: { code: "embedded_crashed" } });
  expect(codesOf(await checkRun(failed, { stopReason: "script_exhausted", answerContains: "x" }, broken))).toEqual([
    "run_unjudged",
  ]);
  for (const testsPass of [true, false]) {
    expect(codesOf(await checkRun(view, { testsPass }, broken))).toEqual(["tests_unjudged"]);
  }
});

test("JUnit text stays text", () => {
  expect(junitXml([{ name: 'a"<b', seconds: 1, failures: ["x & \u001b[31m]]>"] }])).toContain(
    'name="a&#34;&#60;b" time="1.000"><failure message="x &#38; [31m]]&#62;">',
  );
});
