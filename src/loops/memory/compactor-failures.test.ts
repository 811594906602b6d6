import { expect, test } from "vitest";
import { scriptedModel } from "../../models/scripted/model";
import { replayRun } from "../../runner/replay";
import { begin, outcomeOf, play } from "../../runner/run.fixture";
import { leftOut } from "../../views/sources";
import { scenarioFrom } from "../../views/to-scenario";
import { lastTurn, reading, reasonsIn, summarisings, textOf, turnsIn, warningsIn, words } from "./reading.fixture";

test.each([
  [{ error: "Down." }, "summary_failed"],
  [{ say: " \n" }, "summary_empty"],
  [{ say: "So far I", truncated: true }, "summary_cut_off"],
])("after %j, turns are trimmed with a warning, and a later try can work", async (entry, code) => {
  const scenario = reading(15, { summaries: [], replies: { summarise: [entry, { say: "SECOND-TRY" }] } });
  const run = await play(scenario);
  const [first, second] = run.view.turns.turns.filter(({ role }) => role === "aside");

  expect([run.answer, warningsIn(run), second.number - first.number]).toEqual(["Done.", [code], 4]);
  expect(textOf(turnsIn(run).at(-1))).toContain("SECOND-TRY");
  expect(reasonsIn(run)).toEqual(new Set(["over_budget", "summarised"]));
  expect(warningsIn(await play(scenarioFrom(run.view)))).toEqual([code]);
});

test("a summariser that goes on failing is asked ever more rarely, and the last good summary stays", async () => {
  const run = await play(reading(60, { summaries: ["ONLY-ONE"] }));
  const numbers = run.view.turns.turns.filter(({ role }) => role === "aside").map(({ number }) => number);

  expect(numbers.slice(2).map((number, index) => number - numbers[index + 1])).toEqual([4, 8, 16]);
  expect(warningsIn(run)).toEqual(Array(4).fill("summary_unscripted"));
  expect(textOf(turnsIn(run).at(-1))).toContain("ONLY-ONE");
});

test("a summary that the script lacked keeps its place in a saved scenario", async () => {
  const scenario = reading(15, { summaries: [] });
  const live = scriptedModel(reading(15));
  const complete = (request, at) => (at.index > 0 ? live : scriptedModel(scenario)).complete(request, at);
  const run = await play(scenario, { model: { complete } });

  expect(textOf(turnsIn(run).at(-1))).toContain("SUMMARY-2.");
  expect((await play(scenarioFrom(run.view))).requests.map(textOf)).toEqual(run.requests.map(textOf));
});

test("a summary that is too long is cut to its room, with a warning", async () => {
  const run = await play(reading(9, { summaries: [`START ${words(3000)} END`] }));
  const summary = turnsIn(run)
    .at(-1)
    .sources.find(({ kind }) => kind === "summary");

  expect(summary.message.content).toMatch(/^START[^]*characters cut[^]*END$/);
  expect(summary.tokens).toBeLessThan(1600 / 3);
  expect(warningsIn(run)).toEqual(["summary_shortened"]);
});

test("a budget with no room for a summary says so once, and calls nothing", async () => {
  const run = await play(reading(6, { limits: { contextTokens: 200 } }));
  expect([run.answer, summarisings(run), warningsIn(run)]).toEqual(["Done.", [], ["summary_no_room"]]);
});

test("a cancel during a summary cancels the run, and a continued run makes that summary", async () => {
  const run = begin(reading(9), {
    onEvent: ({ request }) => request?.purpose === "summarise" && !run.events.some(({ stop }) => stop) && run.cancel(),
  });
  const cancelled = await outcomeOf(run);
  expect([cancelled.stopReason, warningsIn(cancelled)]).toEqual(["cancelled", []]);

  run.say("followUp", "Go on.");
  const continued = await outcomeOf(run);
  expect(textOf(summarisings(continued)[1])).toContain("FILE-1.");
  expect([continued.answer, reasonsIn(continued)]).toEqual(["Done.", new Set(["summarised"])]);
  expect(await replayRun(continued.view.events)).toBeUndefined();
});

test("what a summary replaced is still reported when the steps ran out just after it", async () => {
  const whole = await play(reading(9));
  const maxSteps = whole.view.turns.turns.find(({ role }) => role === "aside").number;
  const run = await play(reading(9, { limits: { contextTokens: 1600, maxSteps }, user: [{ continue: "Go on." }] }));
  const keysIn = (each) => leftOut(each.view, lastTurn(each)).map(({ key }) => key);

  expect([run.answer, keysIn(run)]).toEqual(["Done.", keysIn(whole)]);
});
