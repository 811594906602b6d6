// A loop and a kind of model that the project does not have: each runs, shows and replays with no other change.

import { afterEach, expect, test } from "vitest";
import { plainNote } from "../core/notes";
import { messagesOf } from "../core/request";
import { EXPORTS } from "../formats/exports/list";
import { readRunFile, writeRunFile } from "../formats/run-file";
import { readScenario } from "../formats/scenario";
import { LOOPS } from "../loops/list";
import { createModel, MODEL_KINDS, modelLabel } from "../models/kinds";
import { estimateUsage } from "../models/usage";
import { findingsOf } from "../views/findings";
import { reportOf } from "../views/report";
import { RunView } from "../views/run-view";
import { critic, judged } from "./critic.fixture";
import { replayRun } from "./replay";
import { fork, play, resume } from "./run.fixture";

const parrot = {
  create: ({ prefix }) => ({
    async complete(request) {
      const message = { role: "assistant", content: prefix + messagesOf(request).at(-1).content, calls: [] };
      return { message, truncated: false, usage: estimateUsage(request, message), origin: "parrot" };
    },
  }),
  label: () => "Parrot",
};

const reopened = ({ events }) => new RunView(readRunFile(writeRunFile({ title: "", events })).events);

afterEach(() => {
  delete LOOPS.critic;
  delete MODEL_KINDS.parrot;
});

test("one line in the list lets a loop be read from a scenario, run, shown, saved, forked and replayed", async () => {
  LOOPS.critic = critic;
  const scenario = readScenario(JSON.stringify({ ...judged, prompts: { critique: "Be harsh on: {draft}" } }));
  const { view, requests, answer, steps, modelCalls } = await play(scenario);

  expect([answer, steps, modelCalls]).toEqual(["A fine line.", 1, 2]);
  expect(messagesOf(requests[1])[0].content).toBe("Be harsh on: A fine line.");
  expect(view.spans.tracks.model[0].map(({ kind, title }) => title?.en ?? kind)).toEqual(["turn", "Critique"]);
  expect(plainNote(view.turns.items.at(-2).event.note)).toEqual({ title: "Verdict", text: "It will do." });

  expect(readScenario(EXPORTS.scenario.write(view)).replies).toEqual(judged.replies);
  expect((await fork(view, view.last, { kind: "retry" })).answer).toBe(answer);
  expect(await replayRun(reopened(view).events)).toBeUndefined();
});

test("one line in the table lets a kind of model answer, and its run reopens and replays without it", async () => {
  MODEL_KINDS.parrot = parrot;
  const choice = { kind: "parrot", prefix: "You said: " };
  const { view, answer } = await play({ task: "Hello." }, { model: createModel(choice, { scenario: judged }) });
  expect([answer, modelLabel(choice)]).toEqual(["You said: Hello.", "Parrot"]);

  delete MODEL_KINDS.parrot;
  expect(reopened(view).turns.turns[0].ending.origin).toBe("parrot");
  expect(await replayRun(reopened(view).events)).toBeUndefined();
});

test("where its loop is unknown, a run opens and exports, and only running it is refused", async () => {
  LOOPS.critic = critic;
  const made = await play({ ...judged, code: "A field of the loop's own." });
  delete LOOPS.critic;
  const view = reopened(made.view);

  expect([reportOf(view).answer, findingsOf(view)]).toEqual(["A fine line.", []]);
  for (const { write } of Object.values(EXPORTS)) expect(write(view, "Run")).toContain("A fine line.");
  expect(() => resume(view.events)).toThrow(/no loop named "critic".*function-calling, react/);
});

test("a note of an unknown kind is shown as all that it holds, and a known one that is broken is still damage", async () => {
  const { events } = (await play({ loop: "react", script: [{ say: "Hi." }] })).view;
  const withNote = (note) => ({ events: events.map((event) => (event.type === "note" ? { ...event, note } : event)) });

  const { event } = reopened(withNote({ kind: "score", value: 3 })).turns.items.at(-2);
  expect(plainNote(event.note)).toEqual({ title: "score", text: '{\n  "value": 3\n}' });
  expect(() => reopened(withNote({ kind: "plan" }))).toThrow(/damaged/);
});

test.each([
  [{ loop: "reakt" }, /loop.*"react"/],
  [{ loop: "constructor" }, /loop.*function-calling/],
  [{ prompts: { reflct: "" } }, /prompts\.reflct.*"reflect"/],
  [{ replies: { critique: [] } }, /replies\.critique.*no loop reads/],
  [{ user: [{ change: { tools: ["view_fil"] } }] }, /user\[0\]\.change\.tools\[0\].*"view_file"/],
])("a scenario's %j is refused when it is read", (fields, message) => {
  expect(() => readScenario(JSON.stringify({ task: "Do it.", ...fields }))).toThrow(message);
});
