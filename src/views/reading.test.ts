import { expect, test } from "vitest";
import { scriptedModel } from "../models/scripted/model";
import { runScenario } from "../runner/session";
import { sandbox } from "../sandbox/embedded/sandbox.fixture";
import { readingAt } from "./reading";
import { endOf } from "./turns";

const tools = [
  { name: "north", result: "cold" },
  { name: "south", result: "warm" },
];

function run(fields) {
  const scenario = { task: "Where?", system: "Be brief.", tools, execution: "sequential", ...fields };
  return runScenario(scenario, { model: scriptedModel(scenario), sandbox, code: sandbox });
}

const addedAt = (view, cursor) => [...readingAt(view, cursor).added].map(({ message }) => message.content);

test("the next request grows as the cursor passes each result", async () => {
  const view = await run({
    script: [{ say: "Both.", calls: [{ tool: "north" }, { tool: "south" }] }, { say: "South." }],
  });
  const [first, second] = view.turns.turns;
  const [north, south] = first.calls;

  expect(readingAt(view, 0)).toBeUndefined();
  expect(readingAt(view, first.ending.seq)).toMatchObject({ turn: first, isAhead: false, added: new Set() });
  expect(addedAt(view, north.seq)).toEqual(["Both."]);
  expect(addedAt(view, north.finished.seq)).toEqual(["Both.", "cold"]);
  expect(readingAt(view, south.finished.seq)).toMatchObject({ request: view.requests.at(second.seq), isAhead: true });
  expect(addedAt(view, second.seq)).toEqual(["Both.", "cold", "warm"]);
  expect(readingAt(view, view.last)).toMatchObject({ turn: second, isAhead: false });
});

test("under ReAct, the observation is not shown before the tool has given it", async () => {
  const view = await run({ loop: "react", script: [{ calls: [{ tool: "north" }] }, { say: "South." }] });
  const [turn] = view.turns.turns;

  expect(addedAt(view, turn.calls[0].seq)).toEqual([expect.stringContaining("Action: north")]);
  expect(addedAt(view, endOf(turn)).at(-1)).toBe("cold");
});

test("a sub-agent reads its own request, and its caller then reads only the report", async () => {
  const agent = { tools: ["north"], script: [{ calls: [{ tool: "north" }] }, { say: "Not north." }] };
  const view = await run({
    tools: [...tools, { name: "scout", agent }],
    script: [{ say: "Asking.", calls: [{ tool: "scout", args: { task: "Look." } }] }, { say: "South." }],
  });
  const [caller, scout] = view.turns.turns;

  expect(readingAt(view, endOf(scout)).request.sources.map(({ message }) => message.content)).not.toContain("Where?");
  expect(addedAt(view, endOf(scout))).toContain("cold");
  expect(addedAt(view, endOf(caller))).toEqual(["Asking.", "Not north."]);
});
