// What passes between an SDK and the mock: the ways in which agents name their history, and the fields of a reply.

import { describe, expect, onTestFinished } from "vitest";
import { mock } from "../dist/cli/library.js";
import { node, python, scenario, test } from "./workspace.js";

const REFUND = scenario("refund");
const GREETED = { ...REFUND, script: [{ say: "Hello. How can I help?" }, ...REFUND.script] };

/** The bodies that the command sends on its way through a scenario. */
async function requestsOf(workspace, source, command) {
  const model = await mock(source);
  onTestFinished(() => model.close());

  const addresses = { OPENAI_BASE_URL: model.url, ANTHROPIC_BASE_URL: new URL(model.url).origin };
  const { status, stderr } = await workspace.run(command, addresses);
  expect(status, stderr).toBe(0);
  await model.verify();

  return model.requests;
}

describe("a history that the server keeps", () => {
  test("is named by the AI SDK with item_reference", async ({ workspace }) => {
    const requests = await requestsOf(workspace, REFUND, node("ai-sdk"));

    expect(requests.at(-1).input).toContainEqual({ type: "item_reference", id: expect.stringMatching(/^msg_/) });
  });

  test("is named by Python's openai with previous_response_id", async ({ workspace }) => {
    const requests = await requestsOf(workspace, REFUND, python("agents/openai_responses.py"));

    expect(requests.map((body) => "previous_response_id" in body)).toEqual([false, true, true]);
  });

  test("is named by OpenAI Agents with previous_response_id", async ({ workspace }) => {
    const requests = await requestsOf(workspace, GREETED, node("openai-agents-follow-up"));

    expect(requests.map((body) => "previous_response_id" in body)).toEqual([false, true, true, true]);
  });

  test("is recorded and replayed across two of the user's messages", async ({ workspace }) => {
    const command = node("openai-agents-follow-up");

    expect(await workspace.record(GREETED, command)).toMatchObject({ status: 0, upstream: { status: 0 } });
    expect(await workspace.inspect("run.json")).toMatchObject({ modelTurns: 4, toolCalls: 3 });
    expect(await workspace.mock("run.json", command)).toMatchObject({ status: 0 });
  });

  test("is named by Anthropic's tool runner with a thread", async ({ workspace }) => {
    const requests = await requestsOf(workspace, REFUND, node("anthropic-tool-runner"));

    expect(requests.map(({ thread }) => thread.type)).toEqual(["create", "continue", "continue"]);
  });
});

describe.concurrent.for(["chat", "responses", "anthropic", "anthropic-beta"])("Python's SDK for %s", (api) => {
  const command = python("strict.py", api);
  const ALL_READ = { status: 0, stdout: "8\n" };

  test("finds every scripted reply strictly valid, whole and streamed", async ({ workspace }) => {
    const result = await workspace.mock(scenario("kinds"), command);

    expect(result, result.stderr).toMatchObject(ALL_READ);
  });

  test("finds every replayed reply strictly valid, whole and streamed", async ({ workspace }) => {
    await workspace.record(scenario("kinds"), command);
    const result = await workspace.mock("run.json", command);

    expect(result, result.stderr).toMatchObject(ALL_READ);
  });
});
