// A sub-agent named "helper", and short ways to call it.

import { call, done, echo } from "../runner/run.fixture";

export const helperWith = (agent) => ({ name: "helper", description: "Looks things up", agent });
export const count = { name: "count", code: "state.n = (state.n ?? 0) + 1; return state.n;" };

export const ask = (task = "Find it.") => call("helper", { task });
export const hello = call("echo", { text: "hello" });
export const found = { say: "Found it." };
export const planOf = (...ids) => ({ create: { goal: "Find it", steps: ids.map((id) => ({ id, title: id })) } });

export const withHelper = (script, others = {}) => ({
  tools: [echo, helperWith({ tools: ["echo"], script })],
  script: [ask(), done],
  ...others,
});

export const outputs = ({ toolCalls }, name) =>
  toolCalls.filter((each) => each.name === name).map(({ output }) => output);
