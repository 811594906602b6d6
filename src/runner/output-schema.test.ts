import { expect, test } from "vitest";
import { call, done, echo, play } from "./run.fixture";

const output = { schema: { type: "object" } };
const carriers = ({ requests }) =>
  requests.map(({ purpose, schema }) => `${purpose}${schema === output.schema ? " +" : ""}`);
const script = [call("echo", { text: "a" }, "c1"), done];

test.each([
  ["function-calling", ["turn +", "turn +"]],
  ["coding", ["turn +", "turn +"]],
  ["react", ["turn", "turn"]],
])("under %s, the schema goes with %j", async (loop, sent) => {
  expect(carriers(await play({ loop, output, tools: [echo], script })).slice(0, 2)).toEqual(sent);
});

test("under plan-execute, it goes with the answer alone", async () => {
  const planner = [{ create: { goal: "Go", steps: [{ id: "a", title: "A" }] } }];
  const run = await play({ loop: "plan-execute", output, planner, lanes: { a: [done] }, script: [done] });

  expect(carriers(run)).toEqual(["create", "turn", "synthesise +"]);
});

test("under the harness, it goes with the turn that follows the last step", async () => {
  const planner = [
    { create: { goal: "Go", criteria: [{ id: "k", text: "Heard" }], steps: [{ id: "a", title: "A" }] } },
    { evaluate: { completed: true, evidence: ["c1"], passed: ["k"] } },
  ];
  const run = await play({ loop: "harness", output, tools: [echo], planner, script });

  expect(carriers(run)).toEqual(["create", "turn", "evaluate", "turn +"]);
});
