// Seeded fault injection over every loop. FAULT_CASES=10000 runs the long version.

import fc from "fast-check";
import { expect, test } from "vitest";
import { STATUS_OF } from "../core/stop";
import { ask, count, found, helperWith } from "../engine/agents.fixture";
import { readRunFile, writeRunFile } from "../formats/run-file";
import { scriptedModel } from "../models/scripted/model";
import { problem } from "../sandbox/embedded/problems";
import { sandbox } from "../sandbox/embedded/sandbox.fixture";
import { loadBundled } from "../scenarios/list";
import { replayRun } from "./replay";
import { call, done, outcomeOf } from "./run.fixture";
import { newJournal, openRun } from "./session";

const NAMES = [
  "weather",
  "steering-hooks",
  "approval",
  "react-recovery",
  "slug-bug",
  "release-notes",
  "failing-step",
  "cart-total",
  "blocked-plan",
  "own-loop",
  "own-plan",
  "sub-agent",
  "compaction",
];
const counting = {
  task: "Count.",
  tools: [count, helperWith({ loop: "custom", tools: ["count"], script: [call("count"), found] })],
  script: [{ calls: [{ tool: "count" }, { tool: "count" }] }, ask(), call("count"), done],
};
const scenarios = [...(await Promise.all(NAMES.map(loadBundled))), counting];
const numRuns = Number(process.env.FAULT_CASES ?? 200);

/** The real sandbox's answers are kept, so that many cases stay quick. */
const answers = new Map();
const once = (key, ask) => answers.get(key) ?? answers.set(key, ask()).get(key);
const unhurried = () => ({ signal: new AbortController().signal, timeoutMs: 20_000 });

/** An own loop's sandbox breaks only in a new run. Where the past is run again, that refuses the run and records nothing. */
function faultyServices(scenario, faults, { isNew }) {
  let used = 0;
  const next = () => faults[used++];
  const unlessDown = (ask) =>
    next() === "down" ? Promise.reject(new Error("The sandbox was killed, or timed out.")) : ask();

  const box = {
    kind: "embedded",
    prepare: async () => {},
    runTests: (tree) => unlessDown(() => once(tree.id, () => sandbox.runTests(tree, unhurried()))),
    runCode: (body, { scope }) =>
      unlessDown(() => once(body + JSON.stringify(scope), () => sandbox.runCode(body, { ...unhurried(), scope }))),
    openProgram(code, seed) {
      const program = sandbox.openProgram(code, seed);
      const crash = {
        calls: [],
        ending: { kind: "halted", problem: problem("embedded_crashed", { reason: "killed" }) },
      };
      return { ...program, step: async (...args) => (isNew && next() === "down" ? crash : program.step(...args)) };
    },
  };

  async function complete(request, call) {
    const fault = next();
    const reply = await scriptedModel(scenario).complete(request, call);
    call.onDraft(reply.message);

    if (fault === "down") throw new Error("The stream was dropped.");
    if (fault === "retry")
      call.onRetry({ attempt: 1, waitMs: 0, problem: { code: "x", params: {}, message: "Again" } });
    return fault === "garbled"
      ? { ...reply, truncated: true, message: { ...reply.message, content: reply.message.content.slice(0, 9) } }
      : reply;
  }

  return { model: { complete }, sandbox: box, code: box };
}

test(
  "whatever fails, a run ends in a named state, each call has one result, and the journal reopens",
  { timeout: numRuns * 400 },
  async () => {
    const faults = fc.array(fc.constantFrom("none", "none", "none", "none", "down", "retry", "garbled"), {
      maxLength: 25,
    });
    const moment = fc.option(fc.integer({ min: 1, max: 70 }));

    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...scenarios),
        faults,
        moment,
        moment,
        async (scenario, injected, cancelAt, lostFrom) => {
          const first = openRun(newJournal(scenario, "embedded"), faultyServices(scenario, injected, { isNew: true }), {
            onEvent: ({ seq }) => seq === cancelAt && first.cancel(),
          });
          await first.rest();

          // A killed Worker or a failed write leaves a prefix, which a new engine takes up.
          const stored = JSON.parse(JSON.stringify(first.events.slice(0, lostFrom ?? undefined)));
          const { view, stopReason } = await outcomeOf(
            openRun(stored, faultyServices(scenario, injected.toReversed(), { isNew: false })),
          );
          const calls = view.events.filter(({ type }) => type === "tool.called").map(({ seq }) => seq);
          const results = view.events.filter(({ type }) => type === "tool.finished").map(({ of }) => of);

          expect(STATUS_OF).toHaveProperty(stopReason);
          expect(results.sort((a, b) => a - b)).toEqual(calls);
          expect(
            await replayRun(readRunFile(writeRunFile({ title: "", events: view.events })).events, sandbox),
          ).toBeUndefined();
        },
      ),
      { seed: 2026, numRuns },
    );
  },
);
