// How a journal holds what came of an exchange, and how that is read back for a replay.

import { asObject, asObjects, asText, type JsonObject } from "../../core/json";
import type { Problem } from "../../core/problem";
import type { EventOf } from "../../journal/events";
import type { AgentRequest, Answer, Failure } from "../exchange";
import { problem } from "../problems";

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

export function problemFor({ status, reason, body }: Failure): Problem {
  if (status === "left") return problem("agent_left");
  if (status === "drop") return problem("agent_got_cut", { reason });

  const { params, ...rest } = problem("agent_got_error", { status, reason });
  return { ...rest, params: { ...params, ...(body && { body }) } };
}

/** Nothing for a problem that no server sent. */
export function failureIn(cause: Problem | undefined): Failure | undefined {
  const { status, reason, body } = cause?.params ?? {};
  if (cause?.code === "agent_got_cut") return { kind: "failure", status: "drop", reason: asText(reason) };
  if (cause?.code !== "agent_got_error") return undefined;

  return { kind: "failure", status: Number(status), reason: asText(reason), body: asText(body) || undefined };
}
