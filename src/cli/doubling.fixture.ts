// An experiment that asks for numbers to be doubled, and model servers on loopback to try it on.

import { onTestFinished } from "vitest";
import { createMockServer } from "../gateway/server.fixture";
import { file } from "./command.fixture";
import { listen } from "./listen";

export const says = (content) => ({ message: { role: "assistant", content, calls: [] }, truncated: false });

export function listening(server) {
  onTestFinished(() => server.close().closeAllConnections());
  return listen(server, 0);
}

export async function modelServer(respond) {
  const server = createMockServer(respond);
  const requests = [];
  server.on("request", (request) => requests.push(request));

  return { requests, url: `${await listening(server)}/v1` };
}

export const doubling = { task: "Double {{n}}.", tools: [], expect: { answerEquals: "{{twice}}" } };
export const numberIn = ({ messages }) => Number(/\d+/.exec(messages.at(-1).content)[0]);
export const doubler = () => modelServer((body) => says(`${numberIn(body) * 2}`));
export const flagsFor = ({ url }) => ["--base-url", url, "--model", "m"];

export function experiment(count, fields = {}) {
  file("cases.csv", ["n,twice", ...Array.from({ length: count }, (_, at) => `${at + 1},${at * 2 + 2}`)].join("\n"));
  return file("e.json", {
    scenarios: [doubling],
    cases: "cases.csv",
    variants: [{ name: "A" }],
    concurrency: 1,
    ...fields,
  });
}
