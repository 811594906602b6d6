import { expect, test } from "vitest";
import { forkJournal } from "../runner/fork";
import { call, done, echo, outcomeOf, play, servicesFor } from "../runner/run.fixture";
import { openRun } from "../runner/session";
import { loadBundled } from "../scenarios/list";
import { compareRuns, isSame } from "./compare";

const echoing = { tools: [echo], script: [call("echo", { text: "hi" }), done] };
const differences = ({ pairs }) => pairs.map(({ differs, files }) => [...differs, ...files]);
const compare = async (one, other) => compareRuns((await play(one)).view, (await play(other)).view);

async function compareFork(change) {
  const { view } = await play(echoing);
  const [{ finished }] = view.turns.calls.values();
  const fork = await outcomeOf(openRun(forkJournal(view, finished.seq, change), servicesFor(view.start.scenario)));

  return compareRuns(view, fork.view);
}

test.each(["cart-total", "release-notes", "failing-step", "steering-hooks"])(
  "two runs of %s do not differ",
  async (name) => {
    const scenario = await loadBundled(name);
    const { pairs, ...rest } = await compare(scenario, scenario);

    expect(pairs.filter((pair) => !isSame(pair))).toEqual([]);
    expect(rest).toMatchObject({ settings: [], files: [], endsDifferently: false });
  },
);

test("a result's error flag is a difference, there and in the next request", async () => {
  const comparison = await compareFork({ kind: "result", content: "heard hi", isError: true });
  expect(differences(comparison)).toEqual([["results"], ["request"]]);
});

test("an edited file is a difference in the turn after the edit", async () => {
  const comparison = await compareFork({ kind: "files", changes: [{ path: "a.txt", content: "new" }] });
  expect(differences(comparison)).toEqual([[], ["a.txt"]]);
});

test("a file that differs from the start is reported at the first turn alone", async () => {
  const comparison = await compare({ ...echoing, files: { "a.txt": "1" } }, { ...echoing, files: { "a.txt": "2" } });
  expect(differences(comparison)).toEqual([["a.txt"], []]);
});

test.each([
  ["reasoning", done, { ...done, reasoning: "Hmm." }],
  ["being cut off", done, { ...done, truncated: true }],
  ["the cause of a failure", { error: "Down." }, { error: "Busy." }],
  ["failing instead of saying nothing", { say: "" }, { error: "Down." }],
])("replies differ by %s", async (_name, one, other) => {
  expect(differences(await compare({ script: [one] }, { script: [other] }))).toEqual([["reply"]]);
});

test("a different stop is a difference", async () => {
  const limited = (limits) => ({ ...echoing, limits });
  const comparison = await compare(limited({ maxSteps: 1 }), limited({ maxSteps: 2 }));

  expect(comparison).toMatchObject({ settings: ["limits"], endsDifferently: true });
});
