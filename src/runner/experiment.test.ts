import { expect, test } from "vitest";
import { trialKeys } from "../core/trial-keys";
import { refuses, says } from "../models/live/server.fixture";
import { sandbox } from "../sandbox/embedded/sandbox.fixture";
import { planOf, server, tried } from "./experiment.fixture";
import { call, echo } from "./run.fixture";

const ruling = (pass) => says(JSON.stringify({ pass, reason: "Its tone." }));
const complaint = (status, message) => refuses(status, { error: { message } });
const polite = { script: [{ say: "Gladly." }], expect: { rubric: "It is polite." } };
const judged = { judge: { connection: "judge" } };

test("each case is a run, and its result holds the variables, the answer, the calls and the checks", async () => {
  const scenario = {
    tools: [echo],
    script: [call("echo", { text: "Hi" }), { say: "It is {{guess}}." }],
    expect: { answerContains: "{{capital}}" },
  };
  const cases = [
    { guess: "Lima", capital: "Lima" },
    { guess: "Oslo", capital: "Rome" },
  ];
  const { trials } = await tried(scenario, { cases });

  expect(trials).toMatchObject([
    { outcome: "passed", answer: "It is Lima.", vars: cases[0], calls: ["echo"], keys: { variant: "A" } },
    { outcome: "failed", answer: "It is Oslo.", cause: { message: expect.stringContaining('"Rome"') } },
  ]);
  expect(trials[1].checks).toContainEqual(expect.objectContaining({ subject: "Rome", outcome: "failed" }));
  expect(trials[0].keys.run).not.toBe(trials[1].keys.run);
});

test("a variant's prompt is filled from the case, and goes to the variant's own server with its own key", async () => {
  const one = await server([says("1")], { key: "key-one" });
  const two = await server([says("2")], { key: "key-two" });
  const variants = [{ name: "A" }, { name: "B", connection: "two", model: "large", system: "Speak {{tongue}}." }];
  await tried({}, { variants, cases: [{ tongue: "Welsh" }] }, { usual: one.choice, named: { two: two.choice } });

  expect([one, two].map(({ heads }) => heads.map(({ authorization }) => authorization))).toEqual([
    ["Bearer key-one"],
    ["Bearer key-two"],
  ]);
  expect(two.bodies).toMatchObject([{ model: "large", messages: [{ content: "Speak Welsh." }, {}] }]);
});

test("nothing starts after a refused key, and the run that met it has no result", async () => {
  const { choice, bodies } = await server([says("Hi"), complaint(401, "Expired.")], { key: "stale-key" });
  const { refused, outcomes } = await tried({}, { repeats: 9 }, { usual: choice });

  expect(refused).toEqual({ connection: undefined, problem: expect.objectContaining({ code: "model_bad_key" }) });
  expect([outcomes, bodies.length]).toEqual([["passed"], 2]);
});

test.each([
  ["judge", polite],
  ["user", { script: [{ say: "Hello." }], user: [{ simulate: "Ask for a refund." }] }],
  ["planner", { loop: "harness" }],
])("a key that the %s lacks stops the experiment too, and its connection is named", async (part, scenario) => {
  const { choice, bodies } = await server([complaint(401, "No key.")]);
  const ending = await tried(scenario, { repeats: 9, [part]: { connection: "far" } }, { named: { far: choice } });

  expect(ending).toMatchObject({ refused: { connection: "far", problem: { code: "model_needs_key" } }, trials: [] });
  expect(bodies).toHaveLength(1);
});

test("a judge's tokens count towards the cap, and not among the variant's", async () => {
  const { choice } = await server([ruling(true)]);
  const [alone] = (await tried({ script: polite.script })).trials;
  const capped = { ...judged, repeats: 5, tokenCap: alone.tokens + 1 };
  const { trials } = await tried(polite, capped, { named: { judge: choice } });

  expect(trials).toMatchObject([{ outcome: "passed", tokens: alone.tokens }]);
  expect((await tried(polite, capped, { named: { judge: choice }, done: trials })).trials).toEqual([]);
});

test("a judge that cannot be read leaves the run unjudged", async () => {
  const { choice } = await server([says("Perhaps.")]);

  expect((await tried(polite, judged, { named: { judge: choice } })).outcomes).toEqual(["unreached"]);
});

test.each([
  [{ temperature: 2 }, complaint(400, "'temperature' does not support 2 with this model."), "temperature: 2"],
  [{ reasoningEffort: "vast" }, complaint(400, "Invalid reasoning_effort."), "reasoningEffort: vast"],
  [{ maxTokens: 99 }, complaint(422, "max_tokens is too small."), "maxTokens: 99"],
  [{ model: "typo" }, complaint(404, "The model typo does not exist."), "model: typo"],
])("a refusal of %j fails the variant, and names the setting", async (settings, reply, named) => {
  const { choice } = await server([reply]);
  const { trials } = await tried({}, { variants: [{ name: "A", ...settings }] }, { usual: choice });

  expect(trials).toMatchObject([{ outcome: "failed", cause: { message: expect.stringContaining(named) } }]);
});

test.each([
  ["an empty account", { temperature: 2 }, "Your credit balance is too low."],
  ["the connection's own setting", { seed: 1 }, "Bad temperature."],
])("a 400 for %s is not the variant's doing", async (_cause, settings, message) => {
  const { choice } = await server([complaint(400, message)], { temperature: 2 });
  const { outcomes } = await tried({}, { variants: [{ name: "A", ...settings }] }, { usual: choice });

  expect(outcomes).toEqual(["unreached"]);
});

test("a recalled run is only checked again", async () => {
  const { choice, bodies } = await server([says("Lima")]);
  const before = await tried({ expect: { answerEquals: "Oslo" } }, {}, { usual: choice });
  const recall = async (index) => before.journals[index];

  const after = await tried({ expect: { answerEquals: "Lima" } }, {}, { usual: choice, recall });
  const unchecked = await tried({}, {}, { usual: choice, recall });

  expect([before.outcomes, after.outcomes, unchecked.outcomes]).toEqual([["failed"], ["passed"], ["passed"]]);
  expect([after.trials[0].keys.run, bodies.length]).toEqual([before.trials[0].keys.run, 1]);
});

test("a recalled run that never reached its model runs again", async () => {
  const { choice } = await server([complaint(402, "Pay first."), says("Lima")]);
  const before = await tried({}, {}, { usual: choice });
  const after = await tried({}, {}, { usual: choice, recall: async (index) => before.journals[index] });

  expect([before.outcomes, after.outcomes]).toEqual([["unreached"], ["passed"]]);
});

test("a recalled run is not checked against a variable that it never had", async () => {
  const script = [{ say: "Lima" }];
  const cases = [{ capital: "Lima" }];
  const before = await tried({ script }, { cases });
  const recall = async (index) => before.journals[index];

  expect((await tried({ script, expect: { answerEquals: "{{Capital}}" } }, { cases }, { recall })).outcomes).toEqual([
    "passed",
  ]);
});

test("a judge in the browser makes the runs take turns", async () => {
  const order = [];
  const reply = (response) => {
    order.push("agent");
    response.writeHead(200, { "content-type": "text/event-stream" }).end(`data: ${JSON.stringify(says("Hi")[0])}\n\n`);
  };
  const llama = {
    factsOf: async () => ({ trainedWindow: 8192, takesTools: true }),
    async generate(_model, { onChunk }) {
      order.push("judge");
      ruling(true).forEach(onChunk);
    },
  };
  const { choice } = await server([reply]);
  const named = { judge: { kind: "browser", model: { name: "small", window: 8192 } } };
  await tried(polite, { ...judged, repeats: 3, concurrency: 3 }, { usual: choice, named, place: { llama } });

  expect(order).toEqual(["agent", "judge", "agent", "judge", "agent", "judge"]);
});

test("each variant may bring the code of an own loop, and a change of code outdates its results", async () => {
  const answering = (text) => `export default async () => "${text}";`;
  const scenario = { loop: "custom", code: answering("Usual"), script: [{ say: "Unasked" }] };
  const { trials } = await tried(scenario, { variants: [{ name: "A" }, { name: "B", code: answering("Mine") }] });
  const keyOf = (text) =>
    trialKeys(planOf({ variants: [{ name: "B", code: answering(text) }] }), [scenario], String)(0).run;

  expect(trials.map(({ answer }) => answer)).toEqual(["Usual", "Mine"]);
  expect(keyOf("Mine")).not.toBe(keyOf("Edited"));
});

test.each([
  ["a bare prompt", { expect: { answerContains: "Hi" } }, "never"],
  ["a tool", { tools: [echo] }, "first"],
  ["a hook", { hooks: { afterToolCall: "" } }, "first"],
  ["a pattern to check", { expect: { answerMatches: "H." } }, "first"],
])("the sandbox starts before a trial's clock, and only if it may be needed: %s", async (_, scenario, when) => {
  const { choice, bodies } = await server([says("Hi.")]);
  let started;
  function prepare(...args) {
    started ??= bodies.length === 0 ? "first" : "too late";
    return sandbox.prepare(...args);
  }

  await tried(scenario, {}, { usual: choice, code: { ...sandbox, prepare } });
  expect([started ?? "never", bodies.length]).toEqual([when, 1]);
});
