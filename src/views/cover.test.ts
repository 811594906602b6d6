// A cover shows what the whole run does, and stays small however long that is.

import { serialize } from "node:v8";
import { expect, test } from "vitest";
import { call, done, play } from "../runner/run.fixture";
import { axisOf } from "./axis";
import { inView } from "./bars";
import { coverOf, CoverView } from "./cover";

const ping = { name: "ping", parameters: { type: "object" }, result: "pong" };

function playTurns(count, more = {}) {
  const script = Array.from({ length: count }, (_, at) => call(at % 50 === 7 ? "unknown" : "ping", { at }));
  const limits = { maxSteps: count + 1, maxToolCalls: count, contextTokens: 500 };

  return play({ tools: [ping], script: [...script, done], limits, ...more });
}

function barsOf(view) {
  const { placeOf } = axisOf(view, "byStep");
  return Object.values(view.spans.tracks).map((tracks) =>
    tracks.map((spans) => inView(spans, placeOf, view.last, view.last)),
  );
}

test("a stored cover has the run's figures, verdict, timeline and last rows", async () => {
  const { view } = await playTurns(300, { expect: { answerContains: "Something else" } });
  const covered = new CoverView(structuredClone(coverOf(view)));
  const { items } = covered.turns;

  expect(covered.cover.outcome).toEqual({
    reason: "final_answer",
    standing: { outcome: "failed", count: 1, total: 1 },
  });
  expect(covered.figuresAt()).toEqual(view.figuresAt(view.last));
  expect(covered.figuresAt().budget.spent).toEqual({ steps: 301, calls: 300 });
  expect(covered.moments).toEqual(view.moments.map(({ seq }) => ({ seq })));
  expect(barsOf(covered)).toEqual(barsOf(view));

  expect(items).toHaveLength(view.turns.items.length);
  expect(items[covered.rowAt()].event.type).toBe("run.checked");
  expect(items.at(-4)).toMatchObject({ number: 300, calls: [{ finished: { message: { content: "pong" } } }] });
  expect(items[0]).toBeUndefined();
});

test("a cover's rows bring no earlier turns with them", async () => {
  const rowBytes = async (count) => serialize(coverOf((await playTurns(count)).view).rows).length;
  expect(await rowBytes(400)).toBeLessThan(1.1 * (await rowBytes(100)));
});
