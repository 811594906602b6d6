// The record of how a request was sent, and the rules for sending a reply back that all protocols share.

import type { Connection } from "../core/connection";
import type { JsonObject } from "../core/json";
import type { AssistantMessage, Message, ToolCall } from "../core/messages";
import { recordedName } from "../core/recorded";
import { argumentsOf } from "../core/tool";

/** With its request, enough to rebuild the body that was sent. */
export interface Wire extends Connection {
  /** `sources` are the keys of those that the server did not yet have. */
  continues?: { responseId: string; sources: string[] };
  /** Even one that every server gets is named, so that a run from before it still shows what it really sent. */
  adjustments?: string[];
}

/** A way of writing requests that some servers need. A wire names those that it was written with. */
export interface Adjustment {
  name: string;
  /** Whether the server is known to need it. */
  suits?: (connection: Connection) => boolean;
  /** The words with which any other server shows that it does. */
  cures?: RegExp;
  /** Also tried before a request is given up, whatever the words. It then stays only if it helped. */
  isLastResort?: boolean;
}

/** A server refuses its own signatures once the history that they sign has been trimmed or edited. */
export const NO_SIGNATURES: Adjustment = {
  name: "no-signatures",
  cures: /(invalid|corrupted).{0,20}signature|thinking.{0,80}cannot be modified|encrypted content/i,
};

/** Some models think only if they also did in the reply that they go on from, which may be an edit or another's. */
export const NO_THINKING: Adjustment = {
  name: "no-thinking",
  cures: /must start with a thinking block|thinking.{0,40}must be passed back/i,
};

/** A server refuses a history that calls a name such as `city.weather`, which a transcript or a model may have. */
export const PLAIN_NAMES: Adjustment = { name: "plain-names", suits: () => true };

/** Stands between two replies, or after the last, for a server that answers only the user. */
export const NUDGE: Message = { role: "user", content: "Go on." };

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

/** llama.cpp answers 500 to a history with broken arguments. The journal keeps a call as it was. */
export function sendableCall(call: ToolCall, wire: Wire): ToolCall {
  return {
    id: call.id,
    name: isAdjusted(wire, PLAIN_NAMES) ? recordedName(call.name) : call.name,
    arguments: call.arguments.trim() && argumentsOf(call).ok ? call.arguments : "{}",
  };
}

/** Every system message as one text, for a request that has only one place for them. */
export function instructionsIn(messages: Message[]): string {
  return messages.flatMap(({ role, content }) => (role === "system" ? [content] : [])).join("\n\n");
}
