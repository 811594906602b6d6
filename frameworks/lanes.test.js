// Agents that ask the model for more than one conversation: a sub-agent, a handoff and a side call.

import { describe, expect } from "vitest";
import { MAIN_LANE } from "../src/core/lanes";
import { node, scenario, test } from "./workspace.js";

/** How many requests each lane of run.json holds. */
function requestsByLane(workspace) {
  const counts = {};
  for (const { type, lane } of JSON.parse(workspace.read("run.json")).events)
    if (type === "model.requested") counts[lane] = (counts[lane] ?? 0) + 1;

  return counts;
}

describe.concurrent.for(["chat", "responses"])("a team in OpenAI Agents on %s", (api) => {
  const command = node("openai-agents-team", "--api", api);

  test("has its sub-agent in a lane of its own, hands off within the main lane, and replays", async ({ workspace }) => {
    const { status, stderr, upstream } = await workspace.record(scenario("team"), command);

    expect(status, stderr).toBe(0);
    expect(upstream.status, upstream.stdout).toBe(0);
    expect(requestsByLane(workspace)).toEqual({ [MAIN_LANE]: 4, "agent-1": 2 });
    expect(await workspace.mock("run.json", command)).toMatchObject({ status: 0 });
  });

  test("fails its replay at a result that only the sub-agent saw", async ({ workspace }) => {
    await workspace.record(scenario("team"), command);
    workspace.replace("orders.json", "damaged", "lost");
    const { status, stderr } = await workspace.mock("run.json", command);

    expect(status, stderr).toBe(1);
    expect(stderr).toMatch(/request 3 of .*\n +recorded: .*A-104: damaged.*\n +sent: .*A-104: lost/);
  });
});

test("a side call in the AI SDK has a lane of its own, and replays", async ({ workspace }) => {
  const command = node("ai-sdk-title");
  const rules = [{ when: { system: "Write a title" }, say: "Two orders" }];
  const { status, stderr, upstream } = await workspace.record({ ...scenario("refund"), rules }, command);

  expect(status, stderr).toBe(0);
  expect(upstream.status, upstream.stdout).toBe(0);
  expect(requestsByLane(workspace)).toEqual({ [MAIN_LANE]: 3, "side-1": 1 });
  expect(await workspace.mock("run.json", command)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Two orders"),
  });
});
