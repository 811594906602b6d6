// Pausing, stepping, breakpoints and cancelling.

import { expect, test } from "vitest";
import { begin, call, done, outcomeOf } from "../runner/run.fixture";

const looking = { script: [call("list_files"), call("view_file", { path: "gone" }), done] };
const made = (run) => run.events.map(({ type }) => type).filter((type) => /replied|finished/.test(type));

test("a paused run calls nothing, and each step makes one call", async () => {
  const run = begin(looking, { paused: true });
  await run.rest();
  expect([run.state, made(run)]).toEqual(["paused", []]);

  for (const expected of [["model.replied"], ["model.replied", "tool.finished"]]) {
    run.step();
    await run.rest();
    expect([run.state, made(run)]).toEqual(["paused", expected]);
  }

  run.resume();
  expect((await outcomeOf(run)).stopReason).toBe("final_answer");
});

test.each([
  [{ model: true }, 0],
  [{ tools: ["view_file"] }, 3],
  [{ error: true }, 4],
])("the breakpoint %j pauses after %i calls", async (breakpoints, calls) => {
  const run = begin(looking, { breakpoints });
  await run.rest();

  expect([run.state, made(run).length]).toEqual(["paused", calls]);
});

test("the clock stands still during a pause", async () => {
  const run = begin(looking, { paused: true });
  await run.rest();

  run.say("steer", "One.");
  await new Promise((resolve) => setTimeout(resolve, 5));
  run.say("steer", "Two.");
  expect(run.events.at(-1).at).toBe(run.events.at(-2).at);
});

test("a cancel ends a paused run, and its held call gets a result", async () => {
  const run = begin(looking, { breakpoints: { tools: ["list_files"] } });
  await run.rest();
  run.cancel();
  const { stopReason, toolCalls } = await outcomeOf(run);

  expect([stopReason, toolCalls.map(({ ok }) => ok)]).toEqual(["cancelled", [false]]);
});

test("a setting that is changed during a pause reaches the held call", async () => {
  const run = begin(
    { files: { a: "word ".repeat(400) }, script: [call("view_file", { path: "a" }), done] },
    { breakpoints: { tools: ["view_file"] } },
  );
  await run.rest();
  run.changeSettings({ limits: { maxOutputChars: 200 } });
  run.resume();

  expect((await outcomeOf(run)).toolCalls[0].output.length).toBeLessThan(300);
});
