// Forks of imported transcripts.

import { expect, test } from "vitest";
import { messagesOf } from "../core/request";
import { EXPORTS } from "../formats/exports/list";
import { readScenario } from "../formats/scenario";
import { AWKWARD, longTranscript, SAMPLES, viewsOf } from "../formats/transcripts/samples.fixture";
import { sandbox } from "../sandbox/embedded/sandbox.fixture";
import { forkJournal } from "./fork";
import { checkRun, fork, outcomeOf, play, resume } from "./run.fixture";

const imported = (name) => viewsOf(AWKWARD[name])[0];
const seqOf = (view, turn) => view.turns.turns[turn - 1].seq;
const sent = (view, turn) => messagesOf(view.requests.at(seqOf(view, turn)));
const contents = (messages) => messages.map(({ content }) => content);
const retry = { kind: "retry" };

test.each(Object.entries({ ...SAMPLES, system: AWKWARD["system messages part-way"] }))(
  "asked again at any turn of %s, the model is sent what it was sent before",
  async (_name, text) => {
    const [parent] = viewsOf(text);

    for (const { seq, number } of parent.turns.turns) {
      const { view, stopReason } = await fork(parent, seq, retry);
      expect([sent(view, number), stopReason]).toEqual([sent(parent, number), "final_answer"]);
    }
  },
);

test("an edited prompt reaches the turn at the cursor, and no earlier one", async () => {
  const parent = imported("system messages part-way");
  const { view } = await fork(parent, parent.last, { kind: "settings", patch: { system: "Be kind." } });

  expect([1, 2, 3].map((turn) => sent(view, turn)[0].content)).toEqual(["Be brief.", "Be brief.", "Be kind."]);
  expect(sent(view, 3).slice(1)).toEqual(sent(parent, 3).slice(1));
});

test("a source is switched off by the key that the import shows", async () => {
  const parent = imported("system messages part-way");
  const { sources } = parent.requests.at(seqOf(parent, 2));
  const sourcesOff = sources.filter(({ kind }) => kind === "notice" || kind === "input").map(({ key }) => key);
  const { view } = await fork(parent, seqOf(parent, 2), { kind: "settings", patch: { sourcesOff } });

  expect(contents(sent(view, 2))).toEqual(["Be brief.", "天气?", "", "Result a"]);
});

test("a recorded result stays a result, though its call is no JSON or its tool's name is not allowed here", async () => {
  for (const name of ["a tool that takes free text", "system messages part-way"]) {
    const parent = imported(name);
    const { ending } = parent.turns.turns[0];
    const { view, toolCalls } = await fork(parent, ending.seq, { kind: "reply", message: ending.message });

    expect([toolCalls[0].output, view.errors]).toEqual([parent.turns.turns[0].calls[0].finished.message.content, []]);
  }
});

test("every call is followed by its result, though the transcript had it late or not at all", async () => {
  const parent = imported("a late result and a missing one");
  const late = parent.turns.turns[0].calls[0].finished;
  const { view } = await fork(parent, late.seq, { kind: "result", content: "Edited", isError: false });

  expect(contents(sent(view, 3))).toEqual([
    "天气?",
    "",
    "Edited",
    "The transcript has no result for this call.",
    "",
    "Result c",
  ]);
});

test("a call stays answered when the notice of its missing result is switched off", async () => {
  const parent = imported("a late result and a missing one");
  const { view: first } = await fork(parent, seqOf(parent, 3), retry);
  const { key } = first.requests.at(seqOf(first, 3)).sources.find(({ kind }) => kind === "notice");
  const { view } = await fork(first, seqOf(first, 3), { kind: "settings", patch: { sourcesOff: [key] } });

  expect(sent(view, 3)[3]).toEqual({ ...sent(first, 3)[3], content: "[This result was left out.]" });
  expect(sent(view, 3)).toHaveLength(sent(first, 3).length);
});

test("a transcript that ends on a call asks for the result, and then offers to go on without failing", async () => {
  const parent = imported("an ending on a call");
  const run = resume(forkJournal(parent, parent.last, retry));
  const waiting = await outcomeOf(run);
  expect(waiting.stopReason).toBe("user_input_required");

  run.answer([...waiting.view.turns.waits][0].seq, "Result b");
  const ended = await outcomeOf(run);
  expect([ended.status, ended.stopReason, ended.view.errors]).toEqual(["waiting", "transcript_ended", []]);

  const message = { role: "assistant", content: "Went on.", calls: [] };
  const model = {
    complete: async () => ({
      message,
      truncated: false,
      origin: "live",
      usage: { input: 1, output: 1, estimated: false },
    }),
  };
  const { view, answer } = await fork(ended.view, ended.view.last, retry, { model });
  expect([answer, contents(sent(view, 3)).at(-1)]).toEqual(["Went on.", "Result b"]);
});

test("a fork can be forked again, before the first edit or after it", async () => {
  const parent = imported("two answers in a row, then a question");
  const first = await fork(parent, seqOf(parent, 2), { kind: "settings", patch: { system: "Be kind." } });

  for (const [turn, system] of [
    [1, undefined],
    [3, "Be kind."],
  ]) {
    const { view, answer } = await fork(first.view, seqOf(first.view, turn), retry);
    const adoptions = view.events.filter(({ type }) => type === "run.adopted");

    expect([answer, adoptions.length, sent(view, 3).find(({ role }) => role === "system")?.content]).toEqual([
      "Fine.",
      1,
      system,
    ]);
    expect(contents(sent(view, 3)).filter((text) => text === "Sure?")).toHaveLength(1);
  }
});

test.each(Object.keys(AWKWARD))(
  "a fork of %s resumes after every event, and saves as a scenario that passes",
  async (name) => {
    const parent = imported(name);
    const whole = await fork(parent, parent.turns.turns[0].ending.seq, {
      kind: "reply",
      message: parent.turns.turns[0].ending.message,
    });
    const { events, adoption } = whole.view;

    for (let length = adoption.seq + 1; length <= events.length; length += 1) {
      const resumed = await outcomeOf(resume(events.slice(0, length)));
      expect(resumed.requests.map(messagesOf), `cut after ${length}`).toEqual(whole.requests.map(messagesOf));
    }

    for (const view of [parent, whole.view]) {
      const saved = readScenario(EXPORTS.scenario.write(view));
      expect((await checkRun((await play(saved)).view, saved.expect, sandbox)).failures).toEqual([]);
    }
  },
);

test("a fork at the end of a long import runs none of its turns again", async () => {
  const [parent] = viewsOf(longTranscript(500));
  const { view } = await fork(parent, parent.last, retry);
  const added = view.events.slice(view.adoption.seq).map(({ type }) => type);

  expect(added).toEqual([
    "run.adopted",
    "turn.started",
    "model.requested",
    "model.replied",
    "inbox.checked",
    "run.stopped",
  ]);
});
