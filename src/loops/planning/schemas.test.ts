// What the planner's requests allow a model to write.

import { Validator } from "@cfworker/json-schema";
import { expect, test } from "vitest";
import { brokenSum, call, done, play } from "../../runner/run.fixture";
import { PROMPTS } from "../plan-execute/prompts";

const step = (id) => ({ id, title: id, dependsOn: [] });
const steps = (count) => Array.from({ length: count }, (_, at) => step(`s${at}`));
const allows = (schema, reply) => new Validator(schema).validate(reply).valid;

async function schemasOf(scenario) {
  const { requests } = await play({ files: brokenSum, ...scenario });
  expect(requests.filter(({ schema }) => schema)).toEqual(requests.filter(({ role }) => role === "planner"));

  return Object.fromEntries(requests.map(({ purpose, schema }) => [purpose, schema]));
}

const planExecute = (prompts = {}) =>
  schemasOf({ loop: "plan-execute", prompts, planner: [{ create: { steps: steps(1) } }], script: [done, done] });

const harness = (more = {}) =>
  schemasOf({
    loop: "harness",
    planner: [
      { create: { criteria: [{ id: "seen", text: "Seen" }], steps: steps(20) } },
      { evaluate: { replan: "Too long." } },
      { revise: { steps: steps(1) } },
    ],
    script: [call("view_file", { path: "sum.js" }, "v")],
    ...more,
  });

test("a plan has a goal and a few whole steps, and nothing else", async () => {
  const { create } = await planExecute();
  const plan = { goal: "Go", steps: steps(2) };

  expect(allows(create, plan)).toBe(true);
  for (const change of [{ steps: [] }, { steps: steps(13) }, { steps: [{ id: "a" }] }, { notes: "" }])
    expect(allows(create, { ...plan, ...change })).toBe(false);
});

test("an edited prompt may ask for more steps and for fields of its own, but still gets steps", async () => {
  const plan = { thoughts: "Hm.", goal: "Go", steps: steps(20).map((each) => ({ ...each, tool: "none" })) };
  const { create } = await planExecute({ create: "Think, then plan {task} in twenty steps." });

  expect([allows(create, plan), allows(create, { goal: "Go" })]).toEqual([true, false]);
  expect(allows((await planExecute({ create: PROMPTS.create.text, step: "{step}" })).create, plan)).toBe(false);
});

test("a criterion may ask for a test result only if the agent can run tests", async () => {
  const plan = { goal: "Go", criteria: [{ id: "c", text: "Passes", tests: "pass" }], steps: steps(1) };

  expect(allows((await harness()).create, plan)).toBe(true);
  expect(allows((await harness({ tools: ["view_file"] })).create, plan)).toBe(false);
});

test("a verdict may cite only real calls and criteria, and need claim nothing", async () => {
  const { evaluate } = await harness();
  const nothing = { completed: false, evidence: [], passed: [] };

  for (const change of [
    {},
    { completed: true, evidence: ["v"], passed: ["seen"] },
    { replan: "Why" },
    { blocked: "Why" },
  ])
    expect(allows(evaluate, { ...nothing, ...change })).toBe(true);
  for (const change of [{ evidence: ["made-up"] }, { passed: ["made-up"] }])
    expect(allows(evaluate, { ...nothing, ...change })).toBe(false);
});

test("a revision has room for every old step and more, and cannot change the goal", async () => {
  const { revise } = await harness();

  expect([allows(revise, { steps: steps(25) }), allows(revise, { goal: "New", steps: steps(1) })]).toEqual([
    true,
    false,
  ]);
});
