import { expect, test } from "vitest";
import { latestAt } from "../journal/dated";
import { play } from "../runner/run.fixture";
import { loadBundled } from "../scenarios/list";
import { momentOfStep } from "./step-moment";

const viewOf = async (name) => (await play(await loadBundled(name))).view;

/** The types of the events that a step may show. */
const told = (view, step) => view.events.slice(0, momentOfStep(view, step).horizon + 1).map(({ type }) => type);

test("a step shows nothing of the phases and turns to come", async () => {
  const view = await viewOf("weather");

  expect(told(view, { turn: 1, phase: "request" })).not.toContain("model.replied");
  expect(told(view, { turn: 1, phase: "reply" })).not.toContain("tool.called");
  expect(told(view, {}).filter((type) => /^(model.requested|tool.finished)/.test(type))).toEqual([
    "model.requested",
    "tool.finished",
    "tool.finished",
  ]);
});

test("lanes that start together are all shown asking", async () => {
  const types = told(await viewOf("release-notes"), { phase: "request" });
  expect(types.slice(types.indexOf("wave.started")).filter((type) => type.startsWith("model."))).toEqual(
    Array(3).fill("model.requested"),
  );
});

test("the last turn is told with the run's stop, and a turn past the end is the end", async () => {
  const view = await viewOf("weather");

  expect(told(view, { turn: 3 }).at(-1)).toBe("run.stopped");
  expect(momentOfStep(view, { turn: 99 })).toEqual({ cursor: view.last, horizon: view.last });
});

test("a plan is shown as the planner left it after the turn, which stays selected", async () => {
  const view = await viewOf("cart-total");
  const versionAt = ({ horizon }) => latestAt(view.plans, horizon).plan.version;
  const moment = momentOfStep(view, { turn: 5, show: "plan" });

  expect(versionAt(moment)).toBe(2);
  expect(versionAt(momentOfStep(view, { turn: 5 }))).toBe(1);
  expect(view.turnAt(moment.cursor)).toMatchObject({ role: "turn", number: 5 });
});
