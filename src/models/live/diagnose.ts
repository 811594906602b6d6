// Lists a server's models, and finds out why a connection does not work.

import { ownApiOf, type Connection } from "../../core/connection";
import { asObjects, asText, type JsonObject } from "../../core/json";
import { ProblemError, problemOf, type Problem } from "../../core/problem";
import { TURN } from "../../core/purpose";
import { createSource, type ModelRequest } from "../../core/request";
import { protocolOf } from "../../protocols/list";
import { problem } from "../problems";
import { createClient } from "./client";
import { explainFailure } from "./failures";
import { liveModel } from "./model";
import { explainSilence, type Page } from "./reach";

const LIST_TIMEOUT_MS = 10_000;
/** Enough for the least thinking that Anthropic allows, and a call. */
const PROBE_TOKENS = 2048;

const PROBE: ModelRequest = {
  ...TURN,
  expects: "calls",
  tools: [{ name: "ping", description: "Checks the connection", parameters: { type: "object", properties: {} } }],
  sources: [
    createSource({
      key: "task",
      kind: "task",
      priority: "pinned",
      message: { role: "user", content: "Call the ping tool." },
    }),
  ],
};

export async function listModels(connection: Connection, key: string | undefined, page: Page): Promise<string[]> {
  // Anthropic takes Chat Completions too, but lists its models only in its own way.
  const own = { ...connection, api: ownApiOf(connection) ?? connection.api };

  try {
    const { modelsPath } = protocolOf(own).client;
    const { data } = await createClient(own, key).get<JsonObject>(modelsPath, { timeout: LIST_TIMEOUT_MS });
    return asObjects(data)
      .map(({ id }) => asText(id))
      .sort();
  } catch (error) {
    const cause = explainFailure(error, connection, key);
    throw new ProblemError(
      cause.code === "model_unreachable" ? await explainSilence({ connection, key, page }) : cause,
    );
  }
}

/** Makes one small real request. Resolves to nothing if the model answered with a tool call. */
export async function diagnose(
  connection: Connection,
  key: string | undefined,
  page: Page,
): Promise<Problem | undefined> {
  const model = liveModel({ maxTokens: PROBE_TOKENS, ...connection }, key, { retries: 0, page });
  const call = { lane: "", index: 0, signal: new AbortController().signal, onDraft() {}, onRetry() {}, onWire() {} };

  try {
    const { message } = await model.complete(PROBE, call);
    return message.calls.length > 0 ? undefined : problem("model_ignored_tools");
  } catch (error) {
    return problemOf(error);
  }
}
