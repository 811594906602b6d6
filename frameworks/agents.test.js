// Every agent against a script, through the recorder, and against its own recording.

import { afterAll, beforeAll, describe, expect } from "vitest";
import { SETUPS } from "./setups.js";
import { KEY, scenario, test, Workspace } from "./workspace.js";

const REFUND = scenario("refund");
const LOST = scenario("lost");
const ANSWER = REFUND.script.at(-1).say;

describe.concurrent.for(SETUPS.map((setup) => [setup.name, setup]))("%s", ([, { api, command }]) => {
  let recorded;
  let recorder;

  beforeAll(async () => {
    recorder = new Workspace();
    const result = await recorder.record(REFUND, command);
    expect(result.status, result.stderr).toBe(0);

    recorded = { ...result, run: recorder.read("run.json"), summary: await recorder.inspect("run.json") };
  });

  afterAll(() => recorder.remove());

  function replay(workspace, ...flags) {
    workspace.write("run.json", recorded.run);
    return workspace.mock("run.json", command, ...flags);
  }

  test("meets a scenario's expectations, and retries a 429 and a 500 by itself", async ({ workspace }) => {
    const script = REFUND.script.with(1, { ...REFUND.script[1], fails: [429, 500] });
    const { status, stdout, stderr } = await workspace.mock({ ...REFUND, script }, command);

    expect(status, stderr).toBe(0);
    expect(stdout).toContain(ANSWER);
    expect(stderr).toContain(`#2 ${api}, after #1: 429`);
    expect(stderr).toContain(`#3 ${api}, after #1: 500`);
    expect(stderr).toContain(`#4 ${api}, after #1: script → refund`);
  });

  test("is recorded with every turn and call, and without its key", () => {
    const { stdout, stderr, upstream, run, summary } = recorded;

    expect(stdout).toContain(ANSWER);
    expect(upstream.status, upstream.stdout).toBe(0);
    expect(summary).toMatchObject({ modelTurns: 3, toolCalls: 3, toolNames: ["get_order", "refund"], findings: [] });
    expect(run + stderr).not.toContain(KEY);
  });

  test("passes its replay with no upstream", async ({ workspace }) => {
    const { status, stdout, stderr } = await replay(workspace);

    expect(status, stderr).toBe(0);
    expect(stdout).toBe(recorded.stdout);
  });

  test("fails its replay, with both sides shown, once its prompt is changed", async ({ workspace }) => {
    workspace.replace("prompt.txt", "and refund those", "and never refund those");
    const { status, stderr } = await replay(workspace);

    expect(status, stderr).toBe(1);
    expect(stderr).toMatch(
      /request 1 of .* the system prompt\.\n +recorded: .*and refund.*\n +sent: .*and never refund/,
    );
  });

  test("fails its replay, with both sides shown, once a tool's result is changed", async ({ workspace }) => {
    workspace.replace("orders.json", "delivered", "lost");
    const { status, stderr } = await replay(workspace);

    expect(status, stderr).toBe(1);
    expect(stderr).toMatch(
      /request 2 of .* a tool's result\.\n +recorded: .*A-105: delivered.*\n +sent: .*A-105: lost/,
    );
  });

  test("goes live from a changed result, and is saved as a fork", async ({ workspace }) => {
    workspace.replace("orders.json", "delivered", "lost");
    const { status, stdout, stderr, upstream } = await workspace.withUpstream(LOST, (url) =>
      replay(workspace, "--upstream", url, "--out", "fork.json"),
    );

    expect(status, stderr).toBe(1);
    expect(stderr).toContain(`#1 ${api}: recording → get_order`);
    expect(stderr).toContain("From request 2 on, the upstream answered");
    expect(stdout).toContain("A-105 was lost, so I have refunded it.");
    expect(upstream.status, upstream.stdout).toBe(0);
    expect(await workspace.inspect("fork.json")).toMatchObject({ modelTurns: 3, toolCalls: 3 });
  });
});
