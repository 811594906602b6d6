// How the CPU time of a reply grows with its length: in `loopglass run`, and in the reader of each protocol.

import { fork } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { liveModel } from "../src/models/live/model";
import { callOf, requestOf, user } from "../src/models/live/server.fixture";
import { temporary } from "./servers.js";
import { growthOf, SHAPES, streamServer, wordsOf } from "./streams.js";

/** The process's own account, which takes in its start and its threads, such as those that collect garbage. */
const REPORTER = `import { writeSync } from "node:fs";
process.on("exit", () => writeSync(4, JSON.stringify(process.cpuUsage())))`;

const MEGABYTE = 2 ** 20;

const millisecondsIn = (usage) => (usage.user + usage.system) / 1000;

/** The reply streams to standard error, and is printed whole on standard output. Both are pipes. */
async function cpuOfRun(scenario, { baseUrl }, answer) {
  const child = fork("dist/cli/main.js", ["run", scenario, "--base-url", baseUrl, "--model", "m", "--api", "chat"], {
    execArgv: ["--import", `data:text/javascript,${encodeURIComponent(REPORTER)}`],
    env: {},
    stdio: ["ignore", "pipe", "pipe", "ipc", "pipe"],
  });
  const outputs = [1, 2, 4].map((descriptor) => text(child.stdio[descriptor]));
  const [printed, streamed, usage] = await Promise.all([...outputs, once(child, "exit")]);

  expect([child.exitCode, printed.includes(answer.trim()), streamed.includes(answer)]).toEqual([0, true, true]);
  return millisecondsIn(JSON.parse(usage));
}

test("loopglass run", async () => {
  const server = await streamServer();
  const scenario = temporary("scenario.json", { task: "Go." });

  function cpuMs(words) {
    server.load(SHAPES.chat.text(words));
    return cpuOfRun(scenario, server, words.join(""));
  }

  console.table({
    "10,000 and 100,000 chunks": await growthOf([10_000, 100_000], (count) => cpuMs(wordsOf(count))),
    "one line of 2 and 20 MB": await growthOf([2 * MEGABYTE, 20 * MEGABYTE], (bytes) =>
      cpuMs(["".padEnd(bytes, "word ")]),
    ),
  });
});

test("each part of a reply, in 10,000 and 100,000 chunks, with no process to start", async () => {
  const { baseUrl, load } = await streamServer();
  const rows = {};

  async function cpuMs(api, events, count) {
    load(events);
    const before = process.cpuUsage();
    const { message } = await liveModel({ baseUrl, api, model: "m" }).complete(requestOf([user("Go.")]), callOf());
    const spent = millisecondsIn(process.cpuUsage(before));

    expect((message.content || message.reasoning || message.calls[0].arguments).length).toBeGreaterThan(count * 4);
    return spent;
  }

  for (const [api, shapes] of Object.entries(SHAPES)) {
    for (const [part, eventsOf] of Object.entries(shapes))
      rows[`${api}: ${part}`] = await growthOf([10_000, 100_000], (count) =>
        cpuMs(api, eventsOf(wordsOf(count)), count),
      );
  }

  console.table(rows);
});
