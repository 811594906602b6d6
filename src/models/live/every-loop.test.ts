// Every loop over every protocol, against a strict server on loopback.

import { describe, expect, test } from "vitest";
import { createMockServer } from "../../gateway/server.fixture";
import { LOOPS } from "../../loops/list";
import { PROTOCOLS } from "../../protocols/list";
import { play } from "../../runner/run.fixture";
import { loadBundled } from "../../scenarios/list";
import { scriptedModel } from "../scripted/model";
import { liveModel } from "./model";
import { onTheWire } from "./on-the-wire";
import { addressOf } from "./server.fixture";

const SCENARIOS = {
  "function-calling": "weather",
  react: "react-recovery",
  coding: "slug-bug",
  "plan-execute": "release-notes",
  harness: "cart-total",
  custom: "own-loop",
};

const CONNECTIONS = [
  ...[...PROTOCOLS.keys()].map((api) => ({ api })),
  { api: "responses", chain: true },
  { api: "chat", model: "devstral" },
];

/** The server answers as the script would have. It cannot tell lanes apart, so there is one request at a time. */
async function servedScript(scenario, options) {
  const bodies = [];
  let scripted;

  const server = createMockServer((body) => {
    bodies.push(body);
    return scripted();
  });
  const live = liveModel({ baseUrl: await addressOf(server), model: "m", ...options });

  function complete(request, call) {
    scripted = () => scriptedModel(scenario).complete(request, call);
    return live.complete(request, call);
  }

  return { model: { complete }, bodies };
}

const essenceOf = ({ answer, stopReason, files, toolCalls }) => ({
  answer,
  stopReason,
  files,
  calls: toolCalls.map(({ name, args, ok }) => ({ name, args, ok })),
});

describe.each(CONNECTIONS)("over %j", (options) => {
  test.each(Object.keys(LOOPS))("%s gives the scripted outcome, and the journal has the real bodies", async (loop) => {
    const bundled = await loadBundled(SCENARIOS[loop]);
    const scenario = { ...bundled, limits: { ...bundled.limits, maxParallelSteps: 1 } };
    const { model, bodies } = await servedScript(scenario, options);

    const run = await play(scenario, { model });
    const { turns } = run.view.turns;

    expect(scenario.loop ?? "function-calling").toBe(loop);
    expect(essenceOf(run)).toEqual(essenceOf(await play(scenario)));
    expect(turns.flatMap(({ retries }) => retries)).toEqual([]);
    expect(turns.map(({ ending }, index) => onTheWire(run.requests[index], ending.wire).body)).toEqual(bodies);
    expect(bodies.some((body) => body.previous_response_id)).toBe(Boolean(options.chain) && loop !== "react");
  });
});
