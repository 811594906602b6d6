import { describe, expect, test } from "vitest";
import { writeDocument } from "../formats/document";
import { readRunFile, writeRunFile } from "../formats/run-file";
import { readScenario } from "../formats/scenario";
import { scriptedModel } from "../models/scripted/model";
import { RunView } from "../views/run-view";
import { scenarioFrom } from "../views/to-scenario";
import { checksOf } from "./checks/assess";
import { forkJournal } from "./fork";
import { INERT, replayRun } from "./replay";
import { begin, done, fork, outcomeOf, play, resume, servicesFor } from "./run.fixture";
import { newJournal, openRun, runScenario } from "./session";

const saying = (...texts) => texts.map((say) => ({ say }));
const PASS = '{"pass":true,"reason":"Fine."}';

const refund = {
  task: "I want a refund.",
  vars: { order: "A-7" },
  script: saying("Which order?", "Refunded.", "Goodbye."),
  user: [{ simulate: "Your order is {{order}}." }, { continue: "Thanks." }],
  replies: { user: saying("It is {{order}}.", "Good. [END]"), judge: saying(PASS) },
  expect: { answerEquals: "Goodbye.", rubric: "It is polite." },
};

const storyOf = (events) =>
  events.flatMap((event) => {
    if (event.type === "input.queued") return event.message.content;
    if (event.type === "run.stopped") return event.stop.answer ?? event.stop.reason;
    if (event.type === "run.checked") return event.checks.map(({ kind, outcome }) => `${kind} ${outcome}`);
    return event.type === "user.left" ? (event.problem?.code ?? "left") : [];
  });

const STORY = [
  "Which order?",
  "It is A-7.",
  "Refunded.",
  "left",
  "Thanks.",
  "Goodbye.",
  "answerEquals passed",
  "rubric passed",
];

/** A run whose first call for `purpose` never ends. `reached` resolves to that call. */
function stalledAt(purpose, scenario) {
  const script = scriptedModel(scenario);
  let reach;
  const reached = new Promise((resolve) => (reach = resolve));

  function complete(request, call) {
    if (request.purpose !== purpose || !reach) return script.complete(request, call);

    reach(call);
    reach = undefined;
    return new Promise(() => {});
  }

  return { run: begin(scenario, { model: { complete } }), reached };
}

describe("a simulated user", () => {
  test("speaks in order with the scripted one, and the run is checked once, at the end", async () => {
    const { view } = await play(refund);
    const { asked } = view.events.find(({ type }) => type === "user.left");

    expect(storyOf(view.events)).toEqual(STORY);
    expect(asked.messages[0].content).toContain("Your order is A-7.");
    expect(asked.messages[1].content).toMatch(/I want a refund[^]*Which order[^]*It is A-7[^]*Refunded/);
  });

  test.each([
    [undefined, 4],
    [2, 2],
  ])("with turns: %s, sends %i messages", async (turns, sent) => {
    const replies = { user: Array(9).fill({ say: "More." }) };
    const { steps } = await play({ script: Array(9).fill(done), user: [{ simulate: "Insist.", turns }], replies });

    expect(steps).toBe(sent + 1);
  });

  test("gives way to the next one when it leaves", async () => {
    const user = [{ simulate: "First." }, { simulate: "Second.", turns: 1 }];
    const { view } = await play({ script: [done, done], user, replies: { user: saying("[END]", "Me now.") } });

    expect(storyOf(view.events)).toEqual(["Done.", "left", "Me now.", "Done."]);
  });

  test("has nothing to say to a run that failed", async () => {
    const { view } = await play({ ...refund, script: [], expect: {} });
    expect(storyOf(view.events)).toEqual(["script_exhausted", "completed failed"]);
  });

  test.each([
    [[], "user_unscripted"],
    [[{ error: "Down." }], "user_failed"],
    [[{ say: "It is", truncated: true }], "user_cut"],
    [[{ say: " " }], "user_silent"],
  ])("that replies %j ends the conversation, and leaves the run unjudged", async (user, code) => {
    const { view, checks } = await play({ ...refund, replies: { user }, expect: { answerLacks: "No" } });

    expect(storyOf(view.events)).toEqual(["Which order?", code, "user unjudged", "answerLacks passed"]);
    expect(checks[0].problem.code).toBe(code);
  });

  test("that fails is reported as a warning, where nothing is expected", async () => {
    const { warnings } = await play({ script: [done], user: [{ simulate: "You." }] });
    expect(warnings.map(({ code }) => code)).toEqual(["user_unscripted"]);
  });

  test("is played by its own model, or else by the judge", async () => {
    const seat = (say) => scriptedModel({ task: "", replies: { user: saying(say) } });
    const scenario = { task: "Hi", script: [done, done], user: [{ simulate: "You.", turns: 1 }] };
    const storyWith = async (seats) =>
      storyOf((await runScenario(scenario, { ...servicesFor(scenario), ...seats })).events);

    expect(await storyWith({ judge: seat("Judge.") })).toContain("Judge.");
    expect(await storyWith({ judge: seat("Judge."), user: seat("User.") })).toContain("User.");
  });

  test("is replayed from the run's file, and saved as a scenario's own words", async () => {
    const { view } = await play(refund);
    const { events } = readRunFile(writeRunFile({ title: "", events: view.events }));
    const saved = readScenario(writeDocument(scenarioFrom(view)));

    expect([storyOf(events), await replayRun(events)]).toEqual([STORY, undefined]);
    expect(saved.user).toEqual([{ continue: "It is A-7." }, { continue: "Thanks." }]);
    expect(storyOf((await play(saved)).view.events).slice(-3)).toEqual([
      "Goodbye.",
      "stopReason passed",
      "answerContains passed",
    ]);
  });
});

test.each([
  ["goes well", refund],
  ["loses its user", { ...refund, replies: { ...refund.replies, user: saying("It is lost.") } }],
])("a conversation that %s resumes after every event, and asks nothing twice", async (_name, scenario) => {
  const { events } = (await play(scenario)).view;

  for (let length = 1; length <= events.length; length += 1) {
    const { view } = await outcomeOf(resume(events.slice(0, length)));
    expect([storyOf(view.events), view.events.length], `cut after ${length}`).toEqual([storyOf(events), events.length]);
  }
});

describe("the work after a stop", () => {
  const judged = { script: [done, { say: "Again." }], expect: { rubric: "Fine." }, replies: { judge: saying(PASS) } };

  test("keeps the run going, and a cancel ends only that work", async () => {
    const { run, reached } = stalledAt("judge", judged);
    const { signal } = await reached;
    expect(run.state).toBe("running");

    run.cancel();
    await run.rest();
    expect([run.state, signal.aborted, run.events.at(-1).type]).toEqual(["stopped", true, "run.stopped"]);

    run.say("followUp", "More.");
    await run.rest();
    expect(storyOf(run.events)).toEqual(["Done.", "More.", "Again.", "rubric passed"]);
  });

  test("gives way to a message from the user", async () => {
    const { run, reached } = stalledAt("judge", judged);
    const { signal } = await reached;

    run.say("followUp", "More.");
    await run.rest();
    expect([signal.aborted, storyOf(run.events)]).toEqual([true, ["Done.", "More.", "Again.", "rubric passed"]]);
  });

  test("is not done for a run that was cancelled", async () => {
    const { run, reached } = stalledAt("turn", refund);
    await reached;

    run.cancel();
    await run.rest();
    expect(storyOf(run.events)).toEqual(["cancelled"]);
  });

  test("does not wait at the pause gate", async () => {
    const run = begin(judged, { paused: true });
    await run.rest();

    run.step();
    await run.rest();
    expect([run.state, storyOf(run.events)]).toEqual(["stopped", ["Done.", "rubric passed"]]);
  });

  test("is left undone when a stopped run is opened paused, until a review is asked for", async () => {
    const { events } = (await play(refund)).view;
    const cut = events.slice(0, events.findIndex(({ type }) => type === "run.stopped") + 1);
    const run = resume(cut, { paused: true });

    await run.rest();
    expect(run.events).toEqual(cut);
    expect((await checksOf(new RunView(cut), INERT))[0]).toMatchObject({ kind: "user", outcome: "unjudged" });

    run.review();
    await run.rest();
    expect(storyOf(run.events)).toEqual(STORY);
  });

  test.each([
    ["judge", "rubric unjudged"],
    ["user", "user unjudged"],
  ])("is done again on request, when the %s had failed", async (seat, failure) => {
    const failed = await runScenario(refund, {
      ...servicesFor(refund),
      user: scriptedModel(refund),
      [seat]: INERT.model,
    });
    const run = resume(failed.events, { paused: true });

    run.review();
    const { checks } = await outcomeOf(run);

    expect(storyOf(failed.events)).toContain(failure);
    expect(checks.map(({ outcome }) => outcome)).toEqual(["passed", "passed"]);
    expect(await replayRun(run.events)).toBeUndefined();
  });
});

describe("a fork", () => {
  test("that edits the files at the very end is checked afresh", async () => {
    const { view } = await play({ script: [done], expect: { files: { "a.txt": "A" } } });
    const change = { kind: "files", changes: [{ path: "a.txt", content: "A", expected: null }] };

    expect(storyOf(view.events)).toEqual(["Done.", "files failed"]);
    expect(new RunView(forkJournal(view, view.last, change)).checks).toBeUndefined();
    expect(storyOf((await fork(view, view.last, change)).view.events)).toEqual(["Done.", "files passed"]);
  });

  test("that edits a reply goes on with the conversation from there", async () => {
    const { view } = await play(refund);
    const message = { role: "assistant", content: "No.", calls: [] };
    const forked = await fork(view, view.turns.turns[1].seq, { kind: "reply", message });

    expect(storyOf(forked.view.events)).toEqual(STORY.with(2, "No."));
  });
});

test("a planner's requests go to its own model, and the rest to the agent's", async () => {
  const scenario = { task: "Hi", loop: "plan-execute", lanes: { a: [done] }, script: saying("All done.") };
  const planner = scriptedModel({ task: "", planner: [{ create: { goal: "Go", steps: [{ id: "a", title: "A" }] } }] });
  const run = openRun(newJournal(scenario, "embedded"), { ...servicesFor(scenario), planner });

  expect((await outcomeOf(run)).answer).toBe("All done.");
});
