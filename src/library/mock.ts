// `mock`: a model server for a test of the user's own agent.

import { loadAnswerer, scriptOf } from "../cli/agent/answerer";
import { checksSummary } from "../cli/check-lines";
import { listen } from "../cli/listen";
import { nodeSandboxes } from "../cli/services";
import type { JsonObject } from "../core/json";
import { verdictOf } from "../core/verdict";
import { Gateway } from "../gateway/gateway";
import type * as Api from "./api";
import { checkedScenario } from "./scenario";

const FREE_PORT = 0;
/** The agent brings its own. */
const ANY_TASK = "Unused.";

export const mock: typeof Api.mock = async (source, { ignore: patterns = [], pace } = {}) => {
  if (pace !== undefined && !(pace >= 1)) throw new RangeError("pace is a number of tokens a second, and at least 1.");

  const options = { ignore: [patterns].flat().map(everyMatchOf) };
  const answerer =
    typeof source === "string"
      ? await loadAnswerer(source, options)
      : scriptOf(checkedScenario({ task: ANY_TASK, ...source }), options);

  const requests: JsonObject[] = [];
  const gateway = new Gateway({ answerer, pace, onRequest: (body) => requests.push(body) });
  await listen(gateway.server, FREE_PORT);
  // A test that fails before it closes the mock must still end.
  gateway.server.unref();

  async function verify(): Promise<void> {
    const checks = await gateway.judge(nodeSandboxes());
    if (verdictOf(checks).outcome !== "passed") throw new Error(checksSummary(checks));
  }

  return { url: gateway.url, requests, verify, close: () => gateway.close() };
};

function everyMatchOf(pattern: RegExp | string): RegExp {
  const { source, flags } = new RegExp(pattern);
  return new RegExp(source, `${flags.replace(/[gy]/g, "")}g`);
}
