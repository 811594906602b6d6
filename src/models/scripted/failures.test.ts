// A script's `fails`, on the real engine and beside a live model that meets the same failures.

import { describe, expect, test, vi } from "vitest";
import { isAboutKey } from "../../core/key-fault";
import { writeDocument } from "../../formats/document";
import { readRunFile, writeRunFile } from "../../formats/run-file";
import { readScenario } from "../../formats/scenario";
import { replayRun } from "../../runner/replay";
import { begin, call, done, echo, fork, outcomeOf, play, resume } from "../../runner/run.fixture";
import { faultIn } from "../../runner/trial/faults";
import { loadBundled } from "../../scenarios/list";
import { scenarioFrom } from "../../views/to-scenario";
import { against, callOf, chunk, refuses, requestOf, says } from "../live/server.fixture";
import { scriptedModel } from "./model";

const failing = (...fails) => ({ script: [{ say: "At last.", fails }] });
const retriesOf = ({ view }) => view.turns.turns.map(({ retries }) => retries);
const failuresOf = (run) => retriesOf(run).map((retries) => retries.map(({ problem }) => problem.params.scripted));
const savedAndPlayed = ({ view }) => play(readScenario(writeDocument(scenarioFrom(view))));

/** The waits of `against` are a five-hundredth of their real length. */
function courseOf({ view, answer, stopReason, steps }, scale = 1) {
  const [{ retries, ending }] = view.turns.turns;
  const named = (problem) => [problem?.code, problem?.params.status];

  return {
    outcome: [answer, stopReason, steps, named(ending.stop?.problem), ending.partial?.content],
    retries: retries.map(({ attempt, waitMs, problem }) => [attempt, waitMs * scale, named(problem)]),
  };
}

test.each([
  [[429, 500, "drop"], "final_answer", 3],
  [[408, 503, 429, 429], "final_answer", 4],
  [[], "final_answer", 0],
  [[500, 500, 500, 500, 429], "model_error", 4],
  [["drop", "drop", "drop", "drop", "drop"], "model_error", 4],
  [[400], "model_error", 0],
  [[500, 401, 500], "model_error", 1],
  [[403], "model_error", 0],
])("%j goes as it does with a live model", async (fails, stopReason, retries) => {
  const served = fails.map((each) => (each === "drop" ? [chunk({ content: "At l" })] : refuses(each, {})));
  const live = await against([...served, says("At last.")], { key: "a-key" });
  const scripted = await play(failing(...fails));

  expect([scripted.stopReason, retriesOf(scripted)[0].length]).toEqual([stopReason, retries]);
  expect(courseOf(scripted)).toEqual(courseOf(live, 500));
});

test("a 404 blames no address, and quotes the script", async () => {
  const { view } = await play(failing(500, 404));
  expect(view.stop.problem.message).toBe("The server refused the request (404): fails: [500, 404]");
});

test.each([
  [Infinity, 100],
  [1, 5000],
])("at speed %d, 75 seconds of waits and the reply are over in %d ms", async (speed, ms) => {
  vi.useFakeTimers();
  const onRetry = vi.fn();
  const onReply = vi.fn();
  const model = scriptedModel({ task: "", ...failing(429, 429, 429, 429) }, () => speed);

  void model.complete(requestOf([]), callOf({ onRetry })).then(onReply);
  await vi.advanceTimersByTimeAsync(ms).finally(vi.useRealTimers);

  expect(onRetry.mock.calls.map(([{ waitMs }]) => waitMs)).toEqual([5000, 10_000, 20_000, 40_000]);
  expect(onReply).toHaveBeenCalledOnce();
});

test("a cancel ends the retries", async () => {
  const run = begin(failing(429, 500), { onEvent: ({ type }) => type === "model.retried" && run.cancel() });
  const outcome = await outcomeOf(run);

  expect([outcome.stopReason, failuresOf(outcome)]).toEqual(["cancelled", [[429]]]);
});

test.each(["weather", "react-recovery", "slug-bug", "release-notes", "cart-total"])(
  "%s ends the same when each entry fails first",
  async (name) => {
    const scenario = await loadBundled(name);
    const shaky = (entries) => entries.map((entry) => ({ ...entry, fails: [503] }));
    const lanes = Object.entries(scenario.lanes ?? {}).map(([lane, entries]) => [lane, shaky(entries)]);

    const plain = await play(scenario);
    const run = await play({ ...scenario, script: shaky(scenario.script), lanes: Object.fromEntries(lanes) });

    expect([run.answer, run.steps, run.files]).toEqual([plain.answer, plain.steps, plain.files]);
    expect(retriesOf(run).flat()).toHaveLength([scenario.script, ...Object.values(scenario.lanes ?? {})].flat().length);
    expect(await replayRun(run.view.events)).toBeUndefined();
  },
);

describe.each([
  ["function-calling", [[429, "drop"], [500], [], [500], [503]]],
  ["react", [[429, "drop"], [], [500], [], [500], [503]]],
])("under %s", (loop, expected) => {
  const [one, again] = [call("echo", { text: "one" }), call("echo", { text: "again" })];
  const scenario = {
    loop,
    tools: [echo],
    rules: [{ when: { result: "heard again" }, ...one, fails: [500] }],
    script: [{ calls: [...one.calls, ...again.calls], fails: [429, "drop"] }, again, { ...done, fails: [503] }],
  };

  test("an entry fails before its first call, and a rule each time that it answers", async () => {
    const run = await play(scenario);
    expect([run.answer, failuresOf(run)]).toEqual(["Done.", expected]);
  });

  test("a run replays, and resumes after any event with no failure lost or repeated", { timeout: 60_000 }, async () => {
    const { view } = await play(scenario);
    const { events } = readRunFile(writeRunFile({ title: "", events: view.events }));
    const timeless = (run) => retriesOf(run).map((retries) => retries.map(({ at, ...retry }) => retry));
    expect(await replayRun(events)).toBeUndefined();

    for (let length = 1; length <= events.length; length += 1) {
      expect(timeless(await outcomeOf(resume(events.slice(0, length))))).toEqual(timeless({ view }));
    }
  });

  test("a fork that asks again, or edits a reply, has the same failures", async () => {
    const { view } = await play(scenario);

    for (const { ending } of view.turns.turns) {
      const edited = await fork(view, ending.seq, { kind: "reply", message: ending.message });
      const retried = await fork(view, ending.seq, { kind: "retry" });
      expect([failuresOf(edited), failuresOf(retried)]).toEqual([expected, expected]);
    }
  });

  test("a run that is saved as a scenario fails in the same places", async () => {
    expect(failuresOf(await savedAndPlayed(await play(scenario)))).toEqual(expected);
  });
});

test("a saved scenario keeps the failure that ended a call", async () => {
  const run = await play(failing(500, 401));
  expect(courseOf(await savedAndPlayed(run))).toEqual(courseOf(run));
});

test("a saved scenario leaves out a real server's retries", async () => {
  const { view } = await against([refuses(500, {}), says("At last.")]);
  expect(scenarioFrom(view).script).toEqual([{ say: "At last." }]);
});

test("a scripted 401 is no fault of a key or a connection", async () => {
  const { view } = await play(failing(401));

  expect(view.stop.problem.code).toBe("model_bad_key");
  expect([isAboutKey(view.stop.problem), faultIn(view, { name: "A" })]).toEqual([false, undefined]);
});

test.each(["200", "600", "429.5", '"429"', "dorp", "{ status: 429 }"])("%s is refused, with what would do", (value) => {
  expect(() => readScenario(`task: Go\nscript:\n  - fails: [500, ${value}]`)).toThrow(
    /3.*script\[0\]\.fails\[1\].*expected drop, or an HTTP status from 400 to 599/,
  );
});

test.each(["script: [{ error: No., fails: [500] }]", "rules: [{ when: {}, error: No., fails: [500] }]"])(
  "%s is refused",
  (part) => expect(() => readScenario(`task: Go\n${part}`)).toThrow(/\[0\]\.fails.*either fails or error/),
);
