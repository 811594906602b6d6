// How a journal holds what came of an exchange, and how that is read back for a replay.

import { asNumber, asObject, asObjects, asText, type JsonObject } from "../../core/json";
import type { Problem } from "../../core/problem";
import type { EventOf } from "../../journal/events";
import type { AgentRequest, Answer, Failure } from "../exchange";
import { problem } from "../problems";

const BROKEN_OFF = new Map<string, "drop" | "left">([
  ["agent_got_cut", "drop"],
  ["agent_hung_up", "left"],
]);

/** The parts of a request that its sources and tools do not hold. */
export type Terms = Pick<AgentRequest, "api" | "model" | "settings" | "toolOptions">;

/** It has the fields of a connection's wire, so the Context panel can show the request in its protocol. */
export function wireOf({ api, model, settings, toolOptions }: Terms, baseUrl: string, answer?: Answer): JsonObject {
  const { id, parts, finish } = answer?.original ?? {};
  const original = parts && { parts, ...(id && { id }), ...(finish && { finish }) };

  return { api, baseUrl, model, extraBody: settings, toolOptions, ...(original && { original }) };
}

/** Nothing for a request that did not pass a gateway. */
export function termsIn({ api, model, extraBody, toolOptions }: JsonObject = {}): Terms | undefined {
  if (!toolOptions) return undefined;

  return { api: asText(api), model: asText(model), settings: asObject(extraBody), toolOptions: asObject(toolOptions) };
}

export function originalIn({ wire }: EventOf<"model.replied">): Answer["original"] {
  const { id, parts, finish } = asObject(wire?.original);
  return parts
    ? { id: asText(id) || undefined, parts: asObjects(parts), finish: asText(finish) || undefined }
    : undefined;
}

/** Its parameters hold more than its message shows: all that it takes to fail in the same way again. */
export function problemFor({ status, reason, body, partial, waitedMs }: Failure): Problem {
  const brokenOff = status === "drop" ? problem("agent_got_cut", { reason }) : problem("agent_hung_up");
  const { params, ...rest } = typeof status === "number" ? problem("agent_got_error", { status, reason }) : brokenOff;
  const text = typeof status === "number" ? "" : partial?.content;

  return {
    ...rest,
    params: { ...params, ...(body && { body }), ...(text && { text }), ...(waitedMs && { waitedMs }) },
  };
}

/** Nothing for a problem that did not come of an exchange. */
export function failureIn(cause: Problem | undefined): Failure | undefined {
  const { code = "", params = {} } = cause ?? {};
  const status = code === "agent_got_error" ? Number(params.status) : BROKEN_OFF.get(code);
  if (!status) return undefined;

  return {
    kind: "failure",
    status,
    reason: asText(params.reason),
    body: asText(params.body) || undefined,
    partial: { role: "assistant", content: asText(params.text), calls: [] },
    waitedMs: asNumber(params.waitedMs),
  };
}
