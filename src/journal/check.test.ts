import { expect, test } from "vitest";
import { newJournal } from "../runner/session";
import { firstFlawIn } from "./check";

const [start] = newJournal({ task: "Do it." }, "embedded");
const imported = { ...start, imported: { format: "openai-chat", lacks: [] } };
const adoption = { ...start, type: "run.adopted", from: 0, history: [], said: 0 };
const wave = (lane, lanes) => ({ type: "wave.started", lane, lanes, ordinal: 0 });
const source = { key: "reply:1", kind: "reply", priority: 80, tokens: 1, message: 0 };

const flawIn = (...events) => firstFlawIn(events.map((event, seq) => ({ ...event, seq, at: 0 })));

test.each([
  ["a wave that holds its own lane", [start, wave("", [""])], /not within/],
  ["a wave that holds another's lane", [start, wave("a", ["b"])], /not within/],
  ["the adoption of a run of our own", [start, adoption], /only an import/],
  ["a second adoption", [imported, adoption, adoption], /only once/],
  ["a history that points at no message", [imported, { ...adoption, history: [source] }], /no message/],
])("%s is a flaw", (_name, events, reason) => {
  expect(flawIn(...events)).toEqual({ seq: events.length - 1, reason: expect.stringMatching(reason) });
});

test("lanes within lanes, and one adoption of an import, are in order", () => {
  expect([flawIn(start, wave("", ["a"]), wave("a", ["a/b"])), flawIn(imported, adoption)]).toEqual([
    undefined,
    undefined,
  ]);
});
