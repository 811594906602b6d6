// Forks every bundled scenario and sample transcript at every turn.

import fc from "fast-check";
import { expect, test } from "vitest";
import { extendedUnless } from "../core/extended.fixture";
import { readRunFile, writeRunFile } from "../formats/run-file";
import { AWKWARD, SAMPLES, viewsOf } from "../formats/transcripts/samples.fixture";
import { sandbox } from "../sandbox/embedded/sandbox.fixture";
import { loadBundled, SCENARIO_NAMES } from "../scenarios/list";
import { compareRuns, isSame } from "../views/compare";
import { replyOf } from "../views/turns";
import { replayRun } from "./replay";
import { fork, play } from "./run.fixture";

const bundled = await Promise.all(SCENARIO_NAMES.map(async (name) => [name, await loadBundled(name)]));
const offline = bundled.filter(([, scenario]) => scenario.sandbox !== "webcontainer");

/** Each edit, with the last event that it must leave alone and the aspect that it changes. */
function editsOf(turn, text) {
  const { message, seq } = replyOf(turn);
  const reply = { kind: "reply", message: { ...message, content: `${message.content} ${text}` } };
  const results = turn.calls.flatMap(({ finished }) => finished ?? []);

  return [
    { cursor: seq, change: reply, aspect: "reply" },
    ...results.map((result) => ({
      cursor: result.seq,
      change: { kind: "result", content: text, isError: false },
      aspect: "results",
    })),
  ];
}

async function expectForksAtEveryTurn(parent) {
  const turns = parent.turns.turns.filter(replyOf);
  const texts = fc.sample(fc.string({ unit: "grapheme", minLength: 3 }), { seed: 15, numRuns: turns.length });
  const before = structuredClone(parent.events);
  expect(turns.length).toBeGreaterThan(0);

  for (const [index, turn] of turns.entries()) {
    for (const { cursor, change, aspect } of editsOf(turn, `Edited ${texts[index]}`)) {
      const place = `${aspect} at event ${cursor}`;
      const { view } = await fork(parent, cursor, change);
      const opening = compareRuns(parent, view).pairs.find((pair) => !isSame(pair));

      expect(view.events.slice(0, cursor), place).toEqual(before.slice(0, cursor));
      expect([opening.turns[0].seq, opening.differs[0]], place).toEqual([turn.seq, aspect]);
      expect(
        await replayRun(readRunFile(writeRunFile({ title: "", events: view.events })).events, sandbox),
        place,
      ).toBeUndefined();
    }
  }
}

for (const [name, scenario] of offline) {
  const options = { timeout: 120_000, ...extendedUnless(name !== "cart-total") };

  test(`${name} keeps its past, and Compare opens at the edit`, options, async () => {
    await expectForksAtEveryTurn((await play(scenario)).view);
  });
}

test.each(Object.entries({ ...SAMPLES, ...AWKWARD }))(
  "an import of %s keeps its past, and Compare opens at the edit",
  async (_name, text) => {
    await expectForksAtEveryTurn(viewsOf(text)[0]);
  },
);
