// The user edits files while a run goes on. Nothing that they or the agent wrote is lost, and the journal replays.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scriptedModel } from "../models/scripted/model";
import { forkJournal } from "../runner/fork";
import { replayRun } from "../runner/replay";
import { begin, call, done, outcomeOf, play, servicesFor } from "../runner/run.fixture";
import { driveJournal, newJournal, openRun } from "../runner/session";
import { RunView } from "../views/run-view";
import { editOf } from "../workspace/edit";

const files = { "a.txt": "one two", "b.txt": "bee" };
const tools = ["view_file", "replace_in_file", "write_file", "bash"];
const view = (path) => call("view_file", { path });
const patch = (path, target, replacement) => call("replace_in_file", { path, target, replacement });
const write = (path, content) => call("write_file", { path, content });
const bash = (command) => call("bash", { command });

const edit = (path, content, expected = files[path] ?? null) => [{ path, content, expected }];
const refusal = (code, params = {}) => ({ problem: { code, params } });

const patching = { files, tools, script: [view("a.txt"), patch("a.txt", "two", "2"), done] };

function inParallel(lanes) {
  const steps = Object.keys(lanes).map((id) => ({ id, title: id }));
  return { loop: "plan-execute", files, tools, planner: [{ create: { goal: "All", steps } }], lanes, script: [done] };
}

/** Holds whatever calls `reach` until `release`. */
function barrier() {
  let arrive, release;
  const reached = new Promise((resolve) => (arrive = resolve));
  const released = new Promise((resolve) => (release = resolve));

  function reach() {
    arrive();
    return released;
  }

  return { reach, reached, release };
}

/** Starts a run, and holds it in the middle of one model call. */
async function heldAtReply(scenario, lane, index) {
  const { reach, reached, release } = barrier();
  const model = {
    async complete(request, asked) {
      if (request.purpose === "turn" && asked.lane === lane && asked.index === index) await reach();
      return scriptedModel(scenario).complete(request, asked);
    },
  };

  const run = begin(scenario, { model });
  await reached;
  return { run, release };
}

/** Starts a run whose shell works until it is let go, and then appends to the file that its command names. */
function withSlowShell(partial) {
  const scenario = { task: "Do the task.", ...partial };
  const shells = { "a.txt": barrier(), "b.txt": barrier() };
  const sandbox = {
    kind: "embedded",
    prepare: async () => {},
    async exec(tree, path) {
      await shells[path].reach();
      return { output: "", exitCode: 0, cwd: "", changes: [{ path, content: `${tree.files.get(path)} shell` }] };
    },
  };

  return { shells, run: openRun(newJournal(scenario, "embedded"), { ...servicesFor(scenario), sandbox }) };
}

function eventIn(run, fits) {
  return new Promise<void>((resolve) =>
    run.events.some(fits) ? resolve() : run.subscribe((e) => fits(e) && resolve()),
  );
}

describe("while a model call is pending", () => {
  test("an edit lands at once, the run is not paused, and the next tool builds on it", async () => {
    const { run, release } = await heldAtReply(patching, "", 1);
    await run.editFiles(edit("a.txt", "1 two"));
    release();

    expect(await outcomeOf(run)).toMatchObject({ stopReason: "final_answer", files: { "a.txt": "1 2" } });
    expect(await replayRun(run.events)).toBeUndefined();
  });

  test("an edit of text that the agent has since patched is refused whole, by name", async () => {
    const { run, release } = await heldAtReply(patching, "", 2);
    const stale = run.editFiles([...edit("b.txt", "mine"), ...edit("a.txt", "mine")]);
    await expect(stale).rejects.toMatchObject(refusal("edit_conflict", { paths: "a.txt" }));
    release();

    expect((await outcomeOf(run)).files).toEqual({ ...files, "a.txt": "one 2" });
  });

  test("an edit cannot make a folder where the agent has since made a file", async () => {
    const { run } = await heldAtReply({ files, tools, script: [write("lib", "x"), done] }, "", 1);

    await expect(run.editFiles(edit("lib/a.js", ""))).rejects.toMatchObject(refusal("path_under_file"));
  });
});

describe("while a tool is at work", () => {
  const shelling = { files, tools, script: [bash("a.txt"), bash("b.txt"), done] };

  test("an edit waits for that tool alone, and the next one sees it", async () => {
    const { run, shells } = withSlowShell(shelling);
    await shells["a.txt"].reached;

    const landed = run.editFiles(edit("b.txt", "mine"));
    shells["a.txt"].release();
    await landed;
    shells["b.txt"].release();

    expect((await outcomeOf(run)).files).toEqual({ "a.txt": "one two shell", "b.txt": "mine shell" });
  });

  test("an edit of the file that the tool changes is refused, and later edits still land", async () => {
    const { run, shells } = withSlowShell({ ...shelling, script: [bash("a.txt"), done] });
    await shells["a.txt"].reached;

    const edits = Promise.allSettled([run.editFiles(edit("a.txt", "mine")), run.editFiles(edit("b.txt", "mine"))]);
    shells["a.txt"].release();

    expect(await edits).toMatchObject([{ reason: refusal("edit_conflict") }, { status: "fulfilled" }]);
    expect((await outcomeOf(run)).files).toEqual({ "a.txt": "one two shell", "b.txt": "mine" });
  });

  test("a cancel lets a waiting edit in", async () => {
    const { run, shells } = withSlowShell(shelling);
    await shells["a.txt"].reached;

    const landed = run.editFiles(edit("a.txt", "mine"));
    run.cancel();
    await landed;

    expect(await outcomeOf(run)).toMatchObject({ stopReason: "cancelled", files: { "a.txt": "mine" } });
  });
});

describe("while a call waits for approval", () => {
  async function approveAfter(made) {
    const run = begin({ files, tools, policy: { write_file: "ask" }, script: [write("a.txt", "agent"), done] });
    await run.rest();
    await run.editFiles(made);
    run.approve(run.events.find(({ type }) => type === "tool.called").seq, true);

    return outcomeOf(run);
  }

  test("an edit of its file is kept, and the model is told why the call was not run", async () => {
    const outcome = await approveAfter(edit("a.txt", "mine"));

    expect(outcome.files["a.txt"]).toBe("mine");
    expect(outcome.view.events.find(({ type }) => type === "tool.finished")).toMatchObject({
      ...refusal("approval_outdated", { path: "a.txt" }),
      neverRan: true,
    });
  });

  test("an edit of another file leaves the approval good", async () => {
    expect((await approveAfter(edit("b.txt", "mine"))).files).toEqual({ "a.txt": "agent", "b.txt": "mine" });
  });
});

describe("while plan steps run side by side", () => {
  const scenario = inParallel({
    quick: [write("b.txt", "quick"), done],
    slow: [view("a.txt"), patch("a.txt", "two", "2"), done],
  });

  async function afterQuickStep() {
    const held = await heldAtReply(scenario, "slow", 1);
    await eventIn(held.run, (event) => event.type === "tool.finished" && event.lane === "quick");
    return held;
  }

  test("an edit reaches every step, and none of them fails for it", async () => {
    const { run, release } = await afterQuickStep();
    await run.editFiles(edit("a.txt", "1 two"));
    release();

    const outcome = await outcomeOf(run);
    expect(outcome.files).toEqual({ "a.txt": "1 2", "b.txt": "quick" });
    expect(outcome.plan.steps.map(({ status }) => status)).toEqual(["done", "done"]);
  });

  test("a file that a step has changed can be edited only from that step's text", async () => {
    const { run, release } = await afterQuickStep();
    const unseen = run.editFiles(edit("b.txt", "mine"));
    await expect(unseen).rejects.toMatchObject(refusal("edit_conflict_in_step", { paths: "b.txt" }));

    await run.editFiles(edit("b.txt", "quick and mine", "quick"));
    release();
    expect((await outcomeOf(run)).files).toEqual({ "a.txt": "one 2", "b.txt": "quick and mine" });
  });

  test("an edit outlasts a step that fails", async () => {
    const { run, release } = await heldAtReply(inParallel({ only: [write("b.txt", "lost")] }), "only", 1);
    await run.editFiles(edit("a.txt", "mine"));
    release();

    expect((await outcomeOf(run)).files).toEqual({ ...files, "a.txt": "mine" });
  });

  test("a fork can edit files too", async () => {
    const whole = (await play(scenario)).view;
    const cursor = whole.events.find(({ type }) => type === "tool.finished").seq;
    const fork = forkJournal(whole, cursor, { kind: "files", changes: edit("a.txt", "1 two") });

    expect((await outcomeOf(openRun(fork, servicesFor(scenario)))).files).toEqual({ "a.txt": "1 2", "b.txt": "quick" });
  });
});

test("a fork after a cancel keeps the edits that were made since", async () => {
  const { run } = await heldAtReply(patching, "", 1);
  run.cancel();
  await run.rest();
  await run.editFiles(edit("b.txt", "mine"));

  const cancelled = new RunView(run.events);
  const fork = forkJournal(cancelled, cancelled.last, { kind: "files", changes: edit("a.txt", "1 two") });
  expect((await outcomeOf(openRun(fork, servicesFor(patching)))).files).toEqual({ "a.txt": "1 2", "b.txt": "mine" });
});

test("a broken run refuses an edit, which it could not keep", async () => {
  const { events } = (await play(patching)).view;
  const altered = [{ ...events[0], scenario: { ...events[0].scenario, task: "Another." } }, ...events.slice(1)];
  const run = driveJournal(altered, servicesFor(patching), { isStrict: true });
  await expect(run.rest()).rejects.toThrow();

  await expect(run.editFiles(edit("b.txt", "mine"))).rejects.toMatchObject(refusal("replay_differs"));
});

const look = { calls: [...view("a.txt").calls, ...view("b.txt").calls] };

test.each([
  ["one lane", { ...patching, script: [look, patch("a.txt", "two", "2"), patch("b.txt", "bee", "B"), look, done] }],
  [
    "parallel steps",
    inParallel({ x: [look, patch("a.txt", "two", "2"), look, done], y: [look, patch("b.txt", "bee", "B"), done] }),
  ],
])(
  "in %s, edits at any moment are kept, and the run resumes alike after every event",
  async (_name, scenario) => {
    const moments = fc.array(fc.tuple(fc.integer({ min: 1, max: 40 }), fc.constantFrom("a.txt", "b.txt")), {
      minLength: 2,
      maxLength: 4,
    });

    async function holds(planned) {
      const run = begin(scenario);
      const kept = [];
      run.subscribe(({ seq }) => {
        for (const [index, [at, path]] of planned.entries()) {
          if (at !== seq) continue;

          const seen = new RunView(run.events).treeAt(seq);
          const made = editOf(seen, [{ path, content: `${seen.files.get(path)} #${index}` }]);
          run.editFiles(made).then(
            () => kept.push(`#${index}`),
            (error) => expect(error.problem.code).toMatch(/^edit_conflict/),
          );
        }
      });

      await run.rest();
      const whole = await outcomeOf(run);
      const { events } = whole.view;
      expect(whole.files).toEqual({ "a.txt": expect.stringMatching(/^one 2/), "b.txt": expect.stringMatching(/^B/) });
      expect(Object.values(whole.files).join().match(/#\d/g)?.sort() ?? []).toEqual(kept.sort());
      expect(await replayRun(events)).toBeUndefined();

      const lastEdit = events.findLastIndex(({ type }) => type === "files.changed");
      for (let length = 1; length <= events.length; length += 1) {
        const resumed = await outcomeOf(openRun(events.slice(0, length), servicesFor(scenario)));

        expect(resumed.stopReason, `cut after ${length}`).toBe("final_answer");
        if (length > lastEdit) expect(resumed.files, `cut after ${length}`).toEqual(whole.files);
        expect(await replayRun(resumed.view.events), `cut after ${length}`).toBeUndefined();
      }
    }

    await fc.assert(fc.asyncProperty(moments, holds), { seed: 1, numRuns: 12 });
  },
  60_000,
);
