import { expect, test } from "vitest";
import { call, done, echo, play } from "../runner/run.fixture";
import { loadBundled } from "../scenarios/list";
import { RunView } from "./run-view";
import { phaseOfLoop, sourceMarks } from "./source-marks";

const LINES = { request: 1, reply: 2, parse: 3, execute: 4, observe: 5 };

/** What is lit at each moment at which the cursor stops. */
function story(view, lines = undefined) {
  return view.moments.flatMap(({ seq }) => {
    const { lit } = sourceMarks(view, seq, lines);
    return lit ? [lit.line, lit.nth?.act, lit.nth?.count].filter(Boolean).join(" ") : [];
  });
}

test("an own loop's calls, results and logs light the lines that made them", async () => {
  const { view } = await play(await loadBundled("own-loop"));
  const lit = story(view);

  expect(lit.slice(0, 5)).toEqual(["6 request 1", "6 reply 1", "10 log 1", "16 call 1", "16 call 2"]);
  expect(lit.slice(5, 7).sort()).toEqual(["16 call 1", "16 call 2"]);
  expect(lit.at(-1)).toBe("6 reply 3");
  expect(Object.fromEntries(sourceMarks(view, view.last).counts)).toEqual({
    6: { request: 3, reply: 3 },
    10: { log: 2 },
    16: { call: 3 },
  });
  expect(sourceMarks(view, 0).counts.size).toBe(0);
});

test("a built-in loop lights the line of each phase, and none once it has stopped", async () => {
  const { view } = await play({ tools: [echo], script: [call("echo", { text: "a" }), done] });

  expect(story(view, LINES)).toEqual(["1", "2 reply 1", "4 call 1", "5", "1", "2 reply 2"]);
  expect(phaseOfLoop(view, view.last)).toBeUndefined();
});

test("a reflection is no turn of the cycle", async () => {
  const { view } = await play({ loop: "react", tools: [echo], script: [call("echo"), done], reflections: ["Oh."] });
  const reflection = view.turns.turns.find(({ purpose }) => purpose === "reflect");

  expect(sourceMarks(view, reflection.seq, LINES).lit).toBeUndefined();
  expect(sourceMarks(view, view.last, LINES).counts.get(LINES.reply).reply).toBe(2);
});

test.each([
  ["custom", undefined, 6],
  ["function-calling", LINES, LINES.reply],
])("a sub-agent's events neither light nor count in the code of %s", async (loop, lines, asks) => {
  const helper = { name: "helper", agent: { loop, tools: [], script: [{ say: "Found." }] } };
  const { view } = await play({ loop, tools: [helper], script: [call("helper", { task: "Look." }), done] });
  const inner = view.events.filter(({ lane }) => lane);

  expect(inner.map(({ type }) => type)).toContain("model.replied");
  for (const { seq } of inner.filter(({ type }) => type !== "turn.started" && type !== "inbox.checked")) {
    expect(sourceMarks(view, seq, lines).lit).toBeUndefined();
    expect(phaseOfLoop(view, seq)).toBeUndefined();
  }
  expect(sourceMarks(view, view.last, lines).counts.get(asks).reply).toBe(2);
});

test("what another agent did is not counted in our loop", async () => {
  const [start, ...rest] = (await play({ script: [done] })).view.events;
  const view = new RunView([{ ...start, imported: { format: "chat", lacks: [] } }, ...rest]);

  expect(story(view, LINES)).toEqual([]);
  expect(sourceMarks(view, view.last, LINES).counts.size).toBe(0);
});

test("an error marks its line from the stop onwards", async () => {
  const code = 'export default async function () {\n  console.log("a");\n  throw new Error("No.");\n}';
  const { view } = await play({ loop: "custom", code, expect: { stopReason: "final_answer" } });
  const stop = view.latestStop.seq;

  expect(sourceMarks(view, stop - 1).failure).toBeUndefined();
  for (const seq of [stop, view.last]) expect(sourceMarks(view, seq).failure).toMatchObject({ line: 3 });
});
