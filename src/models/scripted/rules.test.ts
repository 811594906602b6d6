// Rules and variables in a script, on the real engine and under every loop.

import { describe, expect, test } from "vitest";
import { writeDocument } from "../../formats/document";
import { readRunFile, writeRunFile } from "../../formats/run-file";
import { readScenario } from "../../formats/scenario";
import { replayRun } from "../../runner/replay";
import { brokenSum, call, done, echo, fork, outcomeOf, play, resume } from "../../runner/run.fixture";
import { scenarioFrom } from "../../views/to-scenario";

const say = (text) => call("echo", { text });
const echoes = (...texts) => ({ calls: texts.flatMap((text) => say(text).calls) });
const resultsOf = ({ view }) => [...view.turns.calls.values()].map(({ finished }) => finished?.message.content);
const idsOf = ({ view }) => [...view.turns.calls.values()].map(({ call }) => call.id);
const rulesOf = ({ view }) => view.turns.turns.map(({ ending }) => ending?.rule?.index);

/** The script's first entry makes two calls, a rule makes two more, and the script goes on. */
const mixed = {
  tools: [echo],
  rules: [{ when: { result: "heard first" }, ...echoes("rule one", "rule two") }],
  script: [echoes("first too early", "first"), say("last"), done],
};
const MIXED_RESULTS = ["first too early", "first", "rule one", "rule two", "last"].map((text) => `heard ${text}`);

describe.each(["function-calling", "react"])("under %s", (loop) => {
  const answerOf = async (scenario) => (await play({ loop, tools: [echo], script: [done], ...scenario })).answer;

  test("the first rule whose every condition holds answers, and otherwise the script does", async () => {
    const rules = [
      { when: { system: "pirate", user: "gold" }, say: "Mine!" },
      { when: { system: "pirate" }, say: "Arr." },
    ];

    expect(await answerOf({ rules, system: "Be a pirate.", task: "Any gold?" })).toBe("Mine!");
    expect(await answerOf({ rules, system: "Be a pirate." })).toBe("Arr.");
    expect(await answerOf({ rules, task: "Any gold, pirate?" })).toBe("Done.");
  });

  test("`offers` takes a tool's whole name", async () => {
    const offering = (offers) => ({ rules: [{ when: { offers }, say: "Offered." }] });

    expect(await answerOf(offering("echo"))).toBe("Offered.");
    expect(await answerOf(offering("ech"))).toBe("Done.");
    expect(await answerOf({ ...offering("echo"), tools: [] })).toBe("Done.");
  });

  test("`user` is the latest message, and a result from before it no longer counts", async () => {
    const rules = [
      { when: { result: "" }, say: "Looked." },
      { when: { user: "Look" }, ...say("x") },
    ];
    const run = await play({ loop, tools: [echo], task: "Look.", rules, script: [done], user: [{ continue: "Bye." }] });

    expect(rulesOf(run)).toEqual([1, 0, undefined]);
    expect(run.answer).toBe("Done.");
  });

  test("a rule uses up no entry, and no call of a rule or an entry is lost", async () => {
    const run = await play({ ...mixed, loop });

    expect(resultsOf(run)).toEqual(MIXED_RESULTS);
    expect(run.answer).toBe("Done.");
  });

  test("a run resumes after any event, replays, and saves as a scenario", { timeout: 120_000 }, async () => {
    const whole = await play({ ...mixed, loop });
    const { events } = readRunFile(writeRunFile({ title: "", events: whole.view.events }));
    expect(await replayRun(events)).toBeUndefined();

    for (let length = 1; length <= events.length; length += 1) {
      const resumed = await outcomeOf(resume(events.slice(0, length)));
      expect([resultsOf(resumed), idsOf(resumed), rulesOf(resumed)]).toEqual([
        MIXED_RESULTS,
        idsOf(whole),
        rulesOf(whole),
      ]);
    }

    const again = await play(readScenario(writeDocument(scenarioFrom(whole.view))));
    expect([resultsOf(again), again.answer]).toEqual([MIXED_RESULTS, "Done."]);
  });

  test("a fork that retries a turn, or edits its reply, keeps the script's place", async () => {
    const { view } = await play({ ...mixed, loop });

    for (const { ending } of view.turns.turns) {
      const edited = await fork(view, ending.seq, { kind: "reply", message: ending.message });
      const retried = await fork(view, ending.seq, { kind: "retry" });
      expect([resultsOf(edited), resultsOf(retried)]).toEqual([MIXED_RESULTS, MIXED_RESULTS]);
    }
  });

  test("variables are filled once, in conditions, words and arguments", async () => {
    const run = await play({
      loop,
      tools: [echo],
      vars: { order: 'A "1"\n{{name}}', name: "Ada" },
      rules: [{ when: { result: "heard {{order}}" }, say: "Found it, {{name}}." }],
      script: [say("{{order}}")],
    });

    expect([resultsOf(run), run.answer]).toEqual([['heard A "1"\n{{name}}'], "Found it, Ada."]);
  });
});

test("braces that a value brought into a run are not filled again once it is saved as a scenario", async () => {
  const vars = { code: "{{{ name }}} {{unknown}}", name: "Ada" };
  const run = await play({ vars, rules: [{ when: {}, say: "{{code}}" }], user: [{ continue: "{{code}}" }] });
  const again = await play(readScenario(writeDocument(scenarioFrom(run.view))));

  expect(again.requests.at(-1).sources).toEqual(run.requests.at(-1).sources);
  expect([again.answer, again.view.checks.filter(({ problem }) => problem)]).toEqual([vars.code, []]);
});

test("no rule answers a judge or a simulated user", async () => {
  const run = await play({
    rules: [{ when: {}, ...done }],
    user: [{ simulate: "You are curious.", turns: 1 }],
    expect: { rubric: "It is polite." },
    replies: { user: [{ say: "Why?" }], judge: [{ say: '{ "pass": true, "reason": "It is." }' }] },
  });

  expect(run.requests.at(-1).sources.at(-1).message.content).toBe("Why?");
  expect(run.view.checks.at(-1).asked.reply).toContain("It is.");
});

test("without `vars`, braces stay in a reply", async () => {
  expect((await play({ script: [{ say: "Dear {{name}}" }] })).answer).toBe("Dear {{name}}");
});

test("a rule that answers again and again gives each call an id of its own", async () => {
  const rules = [{ when: {}, ...call("echo", { text: "x" }, "fixed") }];
  const run = await play({ tools: [echo], rules, limits: { maxSteps: 3 } });

  expect([run.stopReason, new Set(idsOf(run)).size]).toEqual(["max_steps", 3]);
});

test("a script that was saved from a rule's run shares no id with the rule", async () => {
  const rules = [
    { when: { result: "last" }, ...done },
    { when: { user: "Look" }, ...say("x") },
  ];
  const [id] = idsOf(await play({ tools: [echo], task: "Look.", rules, limits: { maxSteps: 1 } }));
  const script = [call("echo", { text: "last" }, id)];
  const run = await play({ tools: [echo], task: "Look.", rules, script, user: [{ steer: "Go on.", turn: 1 }] });

  expect(new Set(idsOf(run)).size).toBe(2);
});

test("a rule's error uses up no entry", async () => {
  const rules = [{ when: { user: "Break" }, error: "Overloaded." }];
  const run = await play({ task: "Break.", rules, script: [done], user: [{ continue: "Try again." }] });

  expect([rulesOf(run), run.answer]).toEqual([[0, undefined], "Done."]);
});

test("when no rule fits and the script has run out, the message says both", async () => {
  const run = await play({ rules: [{ when: { user: "absent" }, ...done }] });

  expect(run.stopReason).toBe("script_exhausted");
  expect(run.problem.message).toMatch(/^No rule fits this request, .* entry 1 of script\.$/);
});

test("no rule answers a reflection", async () => {
  const run = await play({
    loop: "react",
    reflect: true,
    tools: [{ name: "broken", code: "throw new Error('no');" }],
    rules: [{ when: { result: "" }, ...done }],
    script: [call("broken")],
    reflections: ["It is broken."],
  });

  expect(rulesOf(run)).toEqual([undefined, undefined, 0]);
});

test("under the coding loop, rules branch on what the tests really said", async () => {
  const fix = call("replace_in_file", { path: "sum.js", target: "a - b", replacement: "a + b" });
  const run = await play({
    loop: "coding",
    files: brokenSum,
    rules: [{ when: { result: "1 failed" }, ...call("view_file", { path: "sum.js" }) }],
    script: [call("run_tests"), fix, call("run_tests"), done],
  });

  expect([rulesOf(run), run.answer]).toEqual([[undefined, 0, undefined, undefined, undefined], "Done."]);
});

test("under plan-execute, rules answer each step and the synthesis, but not the planner", async () => {
  const steps = ["a", "b"].map((id) => ({ id, title: `Step ${id}`, dependsOn: [] }));
  const run = await play({
    loop: "plan-execute",
    tools: [echo],
    vars: { goal: 'Say "x"' },
    planner: [{ create: { goal: "{{goal}}", steps } }],
    rules: [
      { when: { result: "heard" }, say: "Echoed." },
      { when: {}, ...say("x") },
      { when: { user: "Echoed." }, say: "Both echoed." },
    ],
  });

  expect([run.plan.goal, new Set(idsOf(run)).size, run.answer]).toEqual(['Say "x"', 2, "Both echoed."]);
});

test("under the harness, `result` is the user's answer, and not the question or the plan", async () => {
  const { view } = await play({
    loop: "harness",
    planner: [
      {
        create: {
          goal: "Ask",
          steps: [{ id: "1", title: "Ask", dependsOn: [] }],
          criteria: [{ id: "c", text: "Asked" }],
        },
      },
      { evaluate: {} },
    ],
    script: [call("ask_user", { question: "Tea or coffee?" })],
    rules: [
      { when: { result: "Tea" }, say: "Tea it is." },
      { when: { user: "Do the task.", result: "coffee" }, say: "Coffee it is." },
    ],
    user: [{ answer: "coffee" }],
    limits: { maxSteps: 2 },
  });

  const turns = view.turns.turns.filter(({ role }) => role === "turn");
  expect(turns.map(({ ending }) => ending.message.content)).toEqual(["", "Coffee it is."]);
});
