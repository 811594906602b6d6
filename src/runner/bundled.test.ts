// The starter suite and the example experiment do what they say.

import { expect, test } from "vitest";
import { writeDocument } from "../formats/document";
import { readExperiment } from "../formats/experiment";
import { readScenario } from "../formats/scenario";
import { sandbox } from "../sandbox/embedded/sandbox.fixture";
import { EXAMPLE_EXPERIMENTS } from "../scenarios/example-experiment";
import { loadBundled, SCENARIO_NAMES, SUITE_NAMES } from "../scenarios/list";
import { findingsOf } from "../views/findings";
import { summarise } from "../views/results";
import { runExperiment } from "./experiment";
import { call, checkRun, done, play } from "./run.fixture";

async function failuresOf(scenario) {
  const { view } = await play(readScenario(writeDocument(scenario)));
  return (await checkRun(view, scenario.expect, sandbox)).failures.map(({ message }) => message);
}

test("the starter suite has at least twelve tasks", () => {
  expect(SUITE_NAMES.length).toBeGreaterThanOrEqual(12);
});

test.each(SUITE_NAMES)("%s fails as given, and passes with its reference script and no findings", async (name) => {
  const scenario = await loadBundled(name);

  expect(await failuresOf({ ...scenario, script: [call("run_tests"), done] })).not.toEqual([]);
  expect(await failuresOf(scenario)).toEqual([]);
  expect(findingsOf((await play(scenario)).view)).toEqual([]);
});

const book = (room) => call("book_room", { room });
const rate = (currency) => call("rate_to_euro", { currency });

test.each([
  ["suite/book-a-room", "a room that is too small as well", [call("list_rooms"), book("Ash"), book("Cedar"), done]],
  ["suite/currency", "a guess at the pound's rate", [rate("JPY"), { say: "8000" }]],
  ["suite/currency", "an answer ten times too large", [rate("GBP"), rate("JPY"), { say: "80000" }]],
  ["suite/currency", "the euros times a thousand", [rate("GBP"), rate("JPY"), { say: "48000" }]],
])("%s does not pass %s", async (name, _mistake, script) => {
  expect(await failuresOf({ ...(await loadBundled(name)), script })).toHaveLength(1);
});

test("the first scenario outgrows its context budget, as the last lesson says", async () => {
  const { requests } = await play(await loadBundled("cart-total"));
  expect(requests.flatMap(({ dropped = [] }) => dropped).map(({ reason }) => reason)).toContain("over_budget");
});

test("the example experiment's variants differ in outcome and in tokens", async () => {
  const experiment = readExperiment(writeDocument(EXAMPLE_EXPERIMENTS["loops-example"]), [
    ...SCENARIO_NAMES,
    ...SUITE_NAMES,
  ]);
  const scenarios = await Promise.all(experiment.scenarios.map(loadBundled));
  const trials = [];
  await runExperiment({
    experiment,
    scenarios,
    connections: { usual: { kind: "scripted" }, named: {} },
    done: [],
    sandbox,
    code: sandbox,
    onResult: (trial) => void trials.push(trial),
  });

  const totals = summarise(experiment, trials).variants.map(({ total }) => total);
  expect(totals.map(({ passed }) => passed)).toEqual([5, 5, 6, 3]);
  expect(new Set(totals.map(({ tokens }) => tokens)).size).toBe(4);
});

test("the harness's feedback goes once the plan has moved on", async () => {
  const { requests } = await play(await loadBundled("cart-total"));
  const turns = requests.filter(({ purpose }) => purpose === "turn");

  expect(
    turns.flatMap(({ sources }, index) => (sources.some(({ kind }) => kind === "feedback") ? index + 1 : [])),
  ).toEqual([4]);
});
