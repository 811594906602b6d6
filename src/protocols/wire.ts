// The record of how a request was sent, and the rules for sending a reply back that all protocols share.

import type { Connection } from "../core/connection";
import type { JsonObject } from "../core/json";
import type { AssistantMessage, Message, ToolCall } from "../core/messages";
import { argumentsOf } from "../core/tool";
import type { Adjustment } from "./protocol";

/** With its request, enough to rebuild the body that was sent. */
export interface Wire extends Connection {
  /** `sources` are the keys of those that the server did not yet have. */
  continues?: { responseId: string; sources: string[] };
  /** Even one that every server gets is named, so that a run from before it still shows what it really sent. */
  adjustments?: string[];
}

/** A server refuses its own signatures once the history that they sign has been trimmed or edited. */
export const NO_SIGNATURES: Adjustment = {
  name: "no-signatures",
  cures: /(invalid|corrupted).{0,20}signature|thinking.{0,80}cannot be modified|encrypted content/i,
};

export function isAdjusted(wire: Wire, { name }: Adjustment): boolean {
  return wire.adjustments?.includes(name) ?? false;
}

export function authorOf({ baseUrl, api, model }: Connection): string {
  return `${api} ${baseUrl} ${model}`;
}

/** Signatures and reasoning go back only to the server and model that made them. */
export function opaqueFor(wire: Wire, { opaque }: AssistantMessage): JsonObject {
  return opaque?.author === authorOf(wire) && !isAdjusted(wire, NO_SIGNATURES) ? opaque : {};
}

/** llama.cpp answers 500 to a history with broken arguments. The journal keeps them as they were. */
export function sendableArguments(call: ToolCall): string {
  return call.arguments.trim() && argumentsOf(call).ok ? call.arguments : "{}";
}

/** Every system message as one text, for a request that has only one place for them. */
export function instructionsIn(messages: Message[]): string {
  return messages.flatMap(({ role, content }) => (role === "system" ? [content] : [])).join("\n\n");
}
