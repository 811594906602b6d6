// Side by side tells the truth about every scenario that it offers, under every fault, and says why it refuses others.

import { describe, expect, test } from "vitest";
import { extendedUnless } from "../../core/extended.fixture";
import { COMPARED } from "../../scenarios/compared";
import { inventionFor } from "../../scenarios/fault-words";
import { FAULTS } from "../../scenarios/faults";
import { loadBundled } from "../../scenarios/list";
import { loadBundledIn } from "../../scenarios/phrases";
import { bothSides, lockstep, SIDES, tokensSent } from "../../views/lockstep";
import { reportOf } from "../../views/report";
import { RunView } from "../../views/run-view";
import { call, done, echo, servicesFor } from "../run.fixture";
import { compare } from "./compare";

async function compared(partial, fault = undefined, language = "en") {
  const breakage = fault && { fault, language };
  const comparison = await compare({ task: "Do the task.", ...partial }, { servicesFor, breakage });
  const views = bothSides(comparison.runs, ({ events }) => new RunView(events));

  return { ...comparison, views, reports: bothSides(views, reportOf), frames: lockstep(views.react, views.calling) };
}

const verdictsOf = ({ checks }) => checks.map(({ outcome }) => outcome);
const callsOf = ({ toolCalls }) => toolCalls.map(({ name, args, ok }) => ({ name, args, ok }));

/** What stops the first call of the faulty turn, on ReAct's side and on function calling's. */
const STOPPED_BY = {
  badJson: ["unreadable", "unreadable_arguments"],
  truncated: ["unreadable", "truncated_call"],
  unknownTool: ["unknown_tool", "unknown_tool"],
  wrongArguments: ["invalid_arguments", "invalid_arguments"],
  toolError: ["code_threw", "code_threw"],
};

const OFFERED = Object.entries(COMPARED).flatMap(([language, names]) => names.map((name) => [name, language]));

describe.each(OFFERED)("%s in %s", async (name, language) => {
  const scenario = await loadBundledIn(name, language);
  let unbroken;
  const whole = () => (unbroken ??= compared(scenario));
  const breaking = extendedUnless(name === "weather");

  test("makes the same calls and gives the same answer on both sides, and every model call is shown", async () => {
    const { scriptObstacle, faultObstacles, reports, frames, runs, views } = await whole();

    expect([scriptObstacle, ...Object.values(faultObstacles)].filter(Boolean)).toEqual([]);
    expect(callsOf(reports.react)).toEqual(callsOf(reports.calling));
    expect(reports.react.answer).toBe(reports.calling.answer);
    expect(reports.calling.answer).not.toMatch(/Action:|Final Answer:/);

    for (const side of SIDES) {
      expect(tokensSent(frames, side, views[side])).toHaveLength(reports[side].modelCalls);
      // Neither loop has the coding agent's guard, so both accept that script's early answer.
      expect(verdictsOf(runs[side]).includes("failed")).toBe(name === "slug-bug");
    }
  });

  test.each(Object.keys(STOPPED_BY))(
    "%s stops one call on each side, and the rest goes as before",
    breaking,
    async (fault) => {
      const [before, after] = [await whole(), await compared(scenario, fault, language)];
      const frame = after.frames[after.faultAt - 1];

      expect(SIDES.map((side) => frame[side].calls[0]?.finished.problem.code ?? frame[side].parse.move.kind)).toEqual(
        STOPPED_BY[fault],
      );
      for (const side of SIDES) {
        const mistake = [...after.views[side].turns.calls.values()].indexOf(frame[side].calls[0]);

        expect(callsOf(after.reports[side]).filter((_, at) => at !== mistake)).toEqual(callsOf(before.reports[side]));
        expect(after.reports[side].answer).toBe(before.reports[side].answer);
        expect(verdictsOf(after.runs[side])).toEqual(verdictsOf(before.runs[side]));
      }
    },
  );

  test("an invented observation is cut from ReAct's history, and stays in function calling's", breaking, async () => {
    const { frames, faultAt, views, reports } = await compared(scenario, "invented", language);
    const [, invented] = /Observation: (.*)/.exec(frames[faultAt - 1].react.ending.message.content);
    const lastRequestOf = (view) => JSON.stringify(view.requests.at(view.turns.turns.at(-1).seq));

    expect(lastRequestOf(views.react)).not.toContain(invented);
    expect(lastRequestOf(views.calling)).toContain(invented);
    expect(/rain|雨/i.test(invented)).toBe(name === "weather");
    expect(invented).not.toBe(inventionFor("any_other_tool").result[language]);
    expect(/\p{Script=Han}/u.test(invented)).toBe(language === "zh");
    for (const side of SIDES) expect(callsOf(reports[side])).toEqual(callsOf((await whole()).reports[side]));
  });

  test("an endless loop runs out of steps, and not out of script", breaking, async () => {
    const { reports, frames, faultAt } = await compared(scenario, "endless", language);

    expect(SIDES.map((side) => reports[side].stopReason)).toEqual(["max_steps", "max_steps"]);
    expect(faultAt).toBe(frames.length);
  });
});

test("a batch of two calls stands against two ReAct turns, and answer against answer", async () => {
  const { frames } = await compared(await loadBundled("weather"));
  const rounds = frames.filter(({ phase }) => phase === "request");

  expect(rounds.map((round) => [round.react?.number, round.calling?.number])).toEqual([
    [1, 1],
    [2, undefined],
    [3, 2],
    [4, 3],
  ]);
});

test("a steer still comes during the turn that it is about, after a fault's extra turn", async () => {
  const { views } = await compared(await loadBundled("steering-hooks"), "unknownTool");
  const { requests, turns } = views.calling;
  const isSteered = ({ seq }) => JSON.stringify(requests.at(seq)).includes("Refund only the duplicate.");

  expect(turns.turns.find(isSteered).ending.message.content).toBe("Understood, only the duplicate.");
});

describe("a scenario of the user's", () => {
  const hello = call("echo", { text: "hello" });
  const plain = { tools: [echo], script: [hello, done] };

  test.each([
    ["otherLoop", "own-loop"],
    ["otherLoop", "release-notes"],
    ["noScript", {}],
    ["unreadableReply", { loop: "react", script: [{ raw: "Hmm." }, done] }],
    ["scriptRunsOut", { ...plain, script: [hello] }],
  ])("is refused as %s", async (obstacle, given) => {
    const scenario = typeof given === "string" ? await loadBundled(given) : given;
    expect((await compared(scenario)).scriptObstacle).toBe(obstacle);
  });

  test.each([
    ["hasRules", FAULTS, { rules: [{ when: {}, ...done }] }],
    ["failsAlready", FAULTS, { ...plain, policy: { echo: "ask" } }],
    ["noCall", FAULTS, { script: [done] }],
    ["noSchema", ["wrongArguments"], { tools: [{ name: "echo", result: "ok" }], script: [hello, done] }],
  ])("is not offered faults, as %s", async (obstacle, faults, scenario) => {
    const { scriptObstacle, faultObstacles } = await compared(scenario);

    expect(scriptObstacle).toBeUndefined();
    expect(faultObstacles).toEqual(Object.fromEntries(faults.map((fault) => [fault, obstacle])));
  });

  test("does not show a fault that its hook gets in the way of", async () => {
    const hooks = { beforeToolCall: 'return { block: call.name !== "echo" };' };
    expect((await compared({ ...plain, hooks }, "toolError")).faultObstacles).toEqual({ toolError: "doesNotShow" });
  });

  test("has room for a fault's extra turn at its limits", async () => {
    const { reports } = await compared({ ...plain, limits: { maxSteps: 2, maxToolCalls: 1 } }, "unknownTool");
    expect(SIDES.map((side) => reports[side].answer)).toEqual(["Done.", "Done."]);
  });

  test.each([
    ["function-calling", "Plain words."],
    ["react", "Final Answer: Plain words."],
  ])("gives a raw reply that was written for %s to both sides as an answer", async (loop, raw) => {
    const { reports } = await compared({ loop, script: [{ raw }] });
    expect(SIDES.map((side) => reports[side].answer)).toEqual(["Plain words.", "Plain words."]);
  });

  test("shows a sub-agent as one tool call, and can be broken around it", async () => {
    const scenario = await loadBundled("sub-agent");
    const { frames, faultAt, views } = await compared(scenario, "unknownTool");

    expect(faultAt).toBe(4);
    expect(tokensSent(frames, "calling", views.calling)).toHaveLength(scenario.script.length + 1);
  });
});

test("a model call that failed counts for the tokens that it sent", async () => {
  const sentBy = async (entry) => {
    const { frames, views } = await compared({ tools: [echo], script: [call("echo", { text: "a" }), entry] });
    return tokensSent(frames, "calling", views.calling);
  };

  expect(await sentBy({ error: "Down." })).toEqual(await sentBy(done));
});
