import { expect, test } from "vitest";
import { tokensOf } from "../core/request";
import { lastTurn, numbered, reading, turnsIn } from "../loops/memory/reading.fixture";
import { play } from "../runner/run.fixture";
import { leftOut } from "./sources";
import { failedSummaryBefore, summaryIn } from "./summaries";

const summaryAtEnd = (run) => summaryIn(run.view, lastTurn(run), leftOut(run.view, lastTurn(run)));
const filesIn = ({ replaced }) =>
  [...replaced.values()]
    .flatMap(({ message }) => message.content.match(/(?<=FILE-)\d+/g) ?? [])
    .map(Number)
    .sort((a, b) => a - b);

test("a summary stands for all that it and the earlier ones replaced, and saves what the request is smaller by", async () => {
  const run = await play(reading(20));
  const roomy = await play(reading(20, { limits: { maxSteps: 100, maxToolCalls: 100, contextTokens: 32_000 } }));
  const summary = summaryAtEnd(run);
  const [sent, whole] = [run, roomy].map((each) => turnsIn(each).at(-1).sources);
  const kept = sent.filter(({ kind }) => kind === "result").length;

  expect(summary.call.previous).toBeDefined();
  expect(filesIn(summary)).toEqual(numbered(20 - kept, (number) => number));
  expect(summary.saved).toBe(tokensOf(whole) - tokensOf(sent));
  expect(summaryAtEnd(roomy)).toBeUndefined();
});

test("a summary does not claim the turns of an earlier one that was switched off", async () => {
  const files = filesIn(summaryAtEnd(await play(reading(16, { sourcesOff: ["summary:1"] }))));

  expect(files).toContain(10);
  expect(files).not.toContain(1);
});

test("after a failure, the summary is still the earlier call's, and the warning is found until one works", async () => {
  const failing = { summaries: ["FIRST"], replies: { summarise: [{ error: "Down." }, { say: "THIRD" }] } };
  const { view } = await play(reading(24, failing));
  const [first, failed, third] = view.turns.turns.filter(({ role }) => role === "aside");
  const after = (call) => view.turns.turns.find(({ seq }) => seq > call.seq);

  expect(summaryIn(view, after(failed), leftOut(view, after(failed))).call).toBe(first);
  expect([first, failed, third].map((call) => failedSummaryBefore(view, after(call))?.problem.code)).toEqual([
    undefined,
    "summary_failed",
    undefined,
  ]);
});
