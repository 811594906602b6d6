// Short ways for tests to run an experiment against servers on loopback.

import { serving } from "../models/live/server.fixture";
import { sandbox } from "../sandbox/embedded/sandbox.fixture";
import { runExperiment } from "./experiment";

export const SCRIPT = { kind: "scripted" };

export const planOf = (fields) => ({
  scenarios: ["s"],
  variants: [{ name: "A" }],
  repeats: 1,
  concurrency: 1,
  ...fields,
});

/** `choice` is the server as a connection. */
export async function server(replies, { key = undefined, ...settings } = {}) {
  const { baseUrl, ...received } = await serving(replies);
  return { ...received, choice: { kind: "live", key, connection: { baseUrl, model: "m", api: "chat", ...settings } } };
}

export async function tried(scenario, fields = {}, { usual = SCRIPT, named = {}, ...more } = {}) {
  const trials = [];
  const journals = [];
  const ending = await runExperiment({
    experiment: planOf(fields),
    scenarios: [{ task: "Go.", tools: [], ...scenario }],
    connections: { usual, named },
    sandbox,
    code: sandbox,
    done: [],
    onResult(result, { events }) {
      trials.push(result);
      journals[result.index] = events;
    },
    ...more,
  });

  return { ...ending, trials, journals, outcomes: trials.map(({ outcome }) => outcome) };
}
