// Starts `loopglass mock`, `loopglass record` and aimock as a user would, each in a process of its own.

import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { QUESTION } from "./outside-agent.js";

const LOOPGLASS = "dist/cli/main.js";
const AIMOCK = "bench/node_modules/@copilotkit/aimock/dist/cli.js";

/** The process's own account, which takes in its threads, such as those that collect garbage. */
const REPORTER = `process.on("message", (wantsMemory) => {
  if (wantsMemory) gc();
  process.send(wantsMemory ? process.memoryUsage() : process.cpuUsage());
})`;

export function temporary(name, content) {
  const folder = mkdtempSync(join(tmpdir(), "loopglass-bench-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));

  if (content) writeFileSync(join(folder, name), JSON.stringify(content));
  return join(folder, name);
}

export function startMock(script) {
  const scenario = temporary("scenario.json", { task: QUESTION, script });
  return start(LOOPGLASS, ["mock", scenario, "--port", "0"]);
}

export function startRecord(upstream, out) {
  return start(LOOPGLASS, ["record", "--upstream", upstream.url, "--out", out, "--port", "0"]);
}

/** It has no telemetry, and reaches out only if it is given a provider or the address of a fixture. */
export function startAimock(script) {
  const fixtures = script.map(({ say, calls }, turn) => ({
    match: turn === 0 ? { userMessage: QUESTION, hasToolResult: false } : { toolCallId: script[turn - 1].calls[0].id },
    response: calls
      ? { toolCalls: calls.map(({ id, tool, args }) => ({ id, name: tool, arguments: JSON.stringify(args) })) }
      : { content: say },
  }));

  return start(AIMOCK, ["--fixtures", temporary("fixtures.json", { fixtures }), "--host", "127.0.0.1", "--port", "0"]);
}

/** The environment is empty, so that no key or proxy reaches a server. */
async function start(program, args) {
  const execArgv = ["--expose-gc", "--import", `data:text/javascript,${encodeURIComponent(REPORTER)}`];
  const child = fork(program, args, { execArgv, env: {}, stdio: ["ignore", "pipe", "inherit", "ipc"] });
  const exit = once(child, "exit");
  onTestFinished(stop);

  async function stop() {
    child.kill("SIGKILL");
    await exit;
  }

  async function ask(wantsMemory) {
    child.send(wantsMemory);
    return (await once(child, "message"))[0];
  }

  return {
    url: `${await originOf(child)}/v1`,
    cpuMs: () => ask(false).then(({ user, system }) => (user + system) / 1000),
    memory: () => ask(true),
    stop,
  };
}

/** What the server prints after its address is read and dropped. */
function originOf(child) {
  return new Promise((resolve, reject) => {
    child.once("exit", (status) => reject(new Error(`The server ended with ${status}.`)));
    child.stdout.on("data", function look(chunk) {
      const [origin] = /http:\/\/127\.0\.0\.1:\d+/.exec(chunk) ?? [];
      if (!origin) return;

      child.stdout.off("data", look).resume();
      resolve(origin);
    });
  });
}
