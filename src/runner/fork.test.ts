// Forks of runs that were made here.

import { expect, test } from "vitest";
import { messagesOf } from "../core/request";
import { EXPORTS, omittedFrom } from "../formats/exports/list";
import { readRunFile, writeRunFile } from "../formats/run-file";
import { readScenario } from "../formats/scenario";
import { findSecrets, redactRun } from "../formats/secrets";
import { sandbox } from "../sandbox/embedded/sandbox.fixture";
import { loadBundled } from "../scenarios/list";
import { RunView } from "../views/run-view";
import { unusedPrompts } from "../views/unused-prompts";
import { forkJournal } from "./fork";
import { replayRun } from "./replay";
import { begin, call, checkRun, done, fork, outcomeOf, play, resume } from "./run.fixture";

const notes = {
  tools: ["write_file", "view_file"],
  script: [
    call("write_file", { path: "a", content: "1" }),
    call("view_file", { path: "a" }),
    call("write_file", { path: "b", content: "2" }),
    done,
  ],
};
const turnOf = (view, number) => view.turns.turns.find((turn) => turn.role === "turn" && turn.number === number);
const settings = (patch) => ({ kind: "settings", patch });

test("an edited result is what the model reads, and the call's file changes stay", async () => {
  const { view } = await play(notes);
  const forked = await fork(view, turnOf(view, 1).calls[0].finished.seq, {
    kind: "result",
    content: "No.",
    isError: true,
  });

  expect(messagesOf(forked.requests[1]).at(-1)).toMatchObject({ content: "No.", isError: true });
  expect(forked.files).toEqual({ a: "1", b: "2" });
});

test("an edited file reaches the calls after the cursor", async () => {
  const { view } = await play(notes);
  const changes = [{ path: "a", content: "mine", expected: "1" }];
  const { toolCalls } = await fork(view, turnOf(view, 1).calls[0].finished.seq, { kind: "files", changes });

  expect(toolCalls[1].output).toContain("mine");
});

test("an edit of a result is refused where there is none", async () => {
  const { view } = await play(notes);
  expect(() => forkJournal(view, 1, { kind: "result", content: "", isError: false })).toThrow(/nothing of that kind/);
});

test("a run whose key was hidden forks at every turn, though its requests would now be trimmed otherwise", async () => {
  const cart = await loadBundled("cart-total");
  const key = `sk-proj-${"aB3dE5fG7hJ9".repeat(13)}`;
  const { events } = (await play({ ...cart, task: `${cart.task} The key is ${key}` })).view;
  const shared = new RunView(
    readRunFile(writeRunFile({ title: "", events: redactRun(events, findSecrets(events)) })).events,
  );

  expect([key.length, JSON.stringify(shared.events).includes(key)]).toEqual([164, false]);
  expect((await replayRun(shared.events)).code).toBe("replay_differs");
  for (const { seq } of shared.turns.turns)
    expect((await fork(shared, seq, { kind: "retry" })).stopReason).toBe("final_answer");
}, 60_000);

test("a run goes on where a loop now makes other notes, and only a replay objects", async () => {
  const { view } = await play({ ...notes, loop: "react" });
  const prefix = view.events.slice(0, turnOf(view, 1).ending.seq + 1);
  const [note, called] = view.events.slice(prefix.length);

  const withoutNote = [...prefix, { ...called, seq: note.seq, ordinal: note.ordinal }];
  const twoNotes = [...prefix, note, { ...note, seq: called.seq, ordinal: called.ordinal }];
  for (const events of [withoutNote, twoNotes]) {
    expect((await outcomeOf(resume(events))).files).toEqual({ a: "1", b: "2" });
    expect((await replayRun(events)).code).toBe("replay_differs");
  }
});

test("a prompt that no later call uses is named, and a fork from the start uses it", async () => {
  const { view } = await play(await loadBundled("failing-step"));
  const change = settings({ system: "Be kind.", prompts: { synthesise: "Sum up: {results}" } });

  const late = (await fork(view, view.last, change)).view;
  expect(unusedPrompts(late)).toEqual(["system"]);

  const early = (await fork(late, 0, change)).view;
  expect(unusedPrompts(early)).toEqual([]);
});

test.each([
  ["a tool switched off", { tools: ["view_file"] }],
  ["a tool denied", { policy: { write_file: "deny" } }],
  ["a new prompt", { system: "Be kind." }],
  ["a lower limit", { limits: { maxSteps: 2 } }],
])("after %s part-way, the scripted scenario makes the same run", async (_name, patch) => {
  const { view } = await play(notes);
  const forked = await fork(view, turnOf(view, 3).seq, settings(patch));
  const saved = readScenario(EXPORTS.scenario.write(forked.view));
  const again = await play(saved);

  expect([again.requests, again.files, again.stopReason]).toEqual([forked.requests, forked.files, forked.stopReason]);
  expect((await checkRun(again.view, saved.expect, sandbox)).failures).toEqual([]);
  expect([omittedFrom("scenario", forked.view), await replayRun(again.view.events)]).toEqual([[], undefined]);
});

test("a scripted scenario says that it cannot hold an edited result, and still passes", async () => {
  const { view } = await play({ script: [call("view_file", { path: "gone" }), done] });
  const forked = await fork(view, turnOf(view, 1).calls[0].finished.seq, {
    kind: "result",
    content: "Here.",
    isError: false,
  });
  const text = EXPORTS.scenario.write(forked.view);
  const saved = readScenario(text);

  expect(text).toMatch(/^# The result of view_file in turn 1 was edited\..*\n/);
  expect((await checkRun((await play(saved)).view, saved.expect, sandbox)).failures).toEqual([]);
});

test("an emptied prompt is named too, and one that was changed back is not", async () => {
  const { view } = await play(await loadBundled("failing-step"));
  expect(unusedPrompts((await fork(view, view.last, settings({ system: "" }))).view)).toEqual(["system"]);
  expect(unusedPrompts((await fork(view, turnOf(view, 1).seq, settings({ system: "" }))).view)).toEqual([]);

  const run = begin({ ...notes, system: "A" }, { breakpoints: { tools: ["view_file"] } });
  await run.rest();
  for (const system of ["B", "A"]) run.changeSettings({ system });
  run.resume();
  expect(unusedPrompts((await outcomeOf(run)).view)).toEqual([]);
});

test("a recorded call with another id is not trusted, since its result would answer nothing", async () => {
  const { view } = await play(notes);
  const called = view.events[turnOf(view, 1).calls[0].seq];
  const events = [...view.events.slice(0, called.seq), { ...called, call: { ...called.call, id: "other" } }];

  await expect(resume(events).rest()).rejects.toThrow(/in a tool call/);
});
