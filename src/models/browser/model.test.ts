// The model in the browser over a stand-in for llama.cpp. The browser tests run the real one.

import { expect, test } from "vitest";
import { budgetFor, DEFAULT_BROWSER_MODEL } from "../../core/browser-model";
import { ProblemError } from "../../core/problem";
import { runExperiment } from "../../runner/experiment";
import { replayRun } from "../../runner/replay";
import { echo, play, servicesFor } from "../../runner/run.fixture";
import { callOf, chunk, fragment, requestOf, says, user } from "../live/server.fixture";
import { browser } from "./kind";

const SMALL = { ...DEFAULT_BROWSER_MODEL, name: "small" };

const fails = (reason) => new ProblemError({ code: "model_llama_failed", params: { reason }, message: reason });
const callsEcho = (text) => [
  fragment({ index: 0, id: "same", function: { name: "echo", arguments: JSON.stringify({ text }) } }),
  chunk({}, "tool_calls"),
];

/** Each reply is a list of chunks, or an error. */
function answering(replies, settings = {}) {
  const bodies = [];
  async function generate(_model, { body, onChunk }) {
    const reply = replies[bodies.push(body) - 1];
    if (reply instanceof Error) throw reply;
    reply.forEach(onChunk);
  }

  return { bodies, model: browser.create({ model: { ...SMALL, ...settings } }, { llama: { generate } }) };
}

test.each([
  [{}, 5734],
  [{ trainedWindow: 2048 }, 819],
  [{ trainedWindow: 262_144 }, 5734],
  [{ window: 1000, maxTokens: 5000 }, 400],
])("with %j, the context budget is %d", (settings, budget) => {
  expect(budgetFor({ ...SMALL, ...settings })).toBe(budget);
});

test("a run is trimmed to the model's window, and replays with no model", async () => {
  const long = (word) => callsEcho(`${word} `.repeat(300));
  const { model, bodies } = answering([long("first"), long("second"), says("Done.")], { window: 2048 });
  const { view } = await play({ tools: [echo] }, { model });

  expect(JSON.stringify(bodies[1].messages)).toContain("heard first");
  expect(JSON.stringify(bodies[2].messages)).not.toContain("heard first");
  expect(await replayRun(view.events)).toBeUndefined();
});

test("a budget that is below the window stays as it is", async () => {
  const { requests } = await play({ tools: [], limits: { contextTokens: 300 } }, answering([says("Done.")]));
  expect(requests[0].budget).toBe(300);
});

test("an experiment runs one model at a time, each with the budget of its own window", async () => {
  const asked = [];
  const llama = {
    factsOf: async ({ name }) => ({ trainedWindow: name === "small" ? 2048 : 32_768, takesTools: true }),
    async generate({ name }, { body, onChunk }) {
      asked.push(name);
      (body.messages.length > 2 ? says("Done.") : callsEcho("Hi")).forEach(onChunk);
    },
  };
  const budgets = [];

  await runExperiment({
    ...servicesFor({}),
    experiment: { scenarios: ["task"], variants: [{ model: "large" }, {}], repeats: 1, concurrency: 2 },
    scenarios: [{ task: "Go.", tools: [echo] }],
    connections: { usual: { kind: "browser", model: { ...SMALL, trainedWindow: 2048 } }, named: {} },
    place: { llama },
    done: [],
    onResult: (_result, { requests, turns }) => budgets.push(requests.at(turns.turns[0].seq).budget),
  });

  expect(asked).toEqual(["large", "large", "small", "small"]);
  expect(budgets).toEqual([5734, 819]);
});

test("thinking is off unless it is asked for", async () => {
  const thinks = async (settings) => {
    const { model, bodies } = answering([says("Hi")], settings);
    await model.complete(requestOf([user("Hi")]), callOf());
    return bodies[0].chat_template_kwargs.enable_thinking;
  };

  expect([await thinks({}), await thinks({ reasoningEffort: "low" })]).toEqual([false, true]);
});

test("a schema that llama.cpp cannot use is dropped, and the reply is asked for as text", async () => {
  const { model, bodies } = answering([fails("Failed to parse grammar"), says("{}")]);
  const reply = await model.complete(requestOf([user("Hi")], { schema: { type: "object" } }), callOf());

  expect(reply.message.content).toBe("{}");
  expect(bodies.map((body) => body.response_format?.type)).toEqual(["json_schema", undefined]);
});

test.each([
  ["a failure that nothing cures", fails("Aborted()"), "model_llama_failed"],
  ["a reply that has no end", [chunk({ content: "Half" })], "model_stream_cut"],
])("%s fails the call after one attempt", async (_what, reply, code) => {
  const { model, bodies } = answering([reply]);

  await expect(model.complete(requestOf([user("Hi")]), callOf())).rejects.toMatchObject({ problem: { code } });
  expect(bodies).toHaveLength(1);
});
