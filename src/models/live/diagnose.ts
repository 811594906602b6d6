// Lists a server's models, and finds out why a connection does not work.

import type { Connection } from "../../core/connection";
import { problemOf, ProblemError, type Problem } from "../../core/problem";
import { createSource, type ModelRequest } from "../../core/request";
import { problem } from "../problems";
import { createClient } from "./client";
import { explainFailure } from "./failures";
import { liveModel } from "./model";
import { explainSilence, type Page } from "./reach";

const LIST_TIMEOUT_MS = 10_000;
const PROBE_TOKENS = 1024;

const PROBE: ModelRequest = {
  purpose: "turn",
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
  try {
    const { data } = await createClient(connection, key).models.list({ timeout: LIST_TIMEOUT_MS });
    return data.map(({ id }) => id).sort();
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
