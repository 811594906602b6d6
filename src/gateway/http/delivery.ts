// Sends an agent an outcome that no real server is sending: a reply, an error, or half a reply.

import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { AssistantMessage } from "../../core/messages";
import { estimateMessage } from "../../core/tokens";
import type { Protocol, ServedReply } from "../../protocols/protocol";
import type { Answer, Failure } from "../exchange";
import { departureOf, sendJson } from "./body";

/** Counting a long history's tokens properly would cost more than all else that the mock does. */
const BYTES_A_TOKEN = 3;
const LEEWAY_MS = 5000;
/** An event that adds to a reply's text or to a call's arguments, in any protocol. */
const WORDED = /"delta":("|\{.*"(content|text|arguments|partial_json)":"[^"])/;
const SILENCE: AssistantMessage = { role: "assistant", content: "", calls: [] };

export interface Delivery {
  protocol: Protocol;
  id: string;
  model: string;
  isStream: boolean;
  /** The size of the request. */
  bytes: number;
  /** Tokens a second. Without it, all is sent at once. */
  pace?: number;
}

/**
 * At a pace, sends the words of an answer and resolves to what is left: the end of the reply. An agent that leaves
 * before that has not had its answer.
 */
export async function deliverWords(answer: Answer, response: ServerResponse, delivery: Delivery): Promise<string> {
  const { pace } = delivery;
  const reply = servedReply(answer, delivery);
  const pieces = piecesOf(reply, delivery);
  if (!pace) return pieces.join("");

  const words = pieces.splice(0, countWorded(pieces));
  const began = performance.now();
  const signal = departureOf(response);
  const untilShare = async (share: number): Promise<void> => {
    const early = began + (share * 1000 * reply.usage.output) / pace - performance.now();
    if (early >= 1) await sleep(early, undefined, { signal }).catch(() => {});
  };

  for (const [index, piece] of words.entries()) {
    await untilShare(index / words.length);
    open(response, delivery).write(piece);
  }
  await untilShare(1);

  return pieces.join("");
}

export function deliverEnd(rest: string, response: ServerResponse, delivery: Delivery): void {
  // A reply that goes in one piece needs none of the framing of chunks.
  if (!response.headersSent) response.setHeader("content-length", Buffer.byteLength(rest));
  open(response, delivery).end(rest);
}

export function deliverFailure(failure: Failure, response: ServerResponse, delivery: Delivery): void {
  const { status, reason, body } = failure;
  if (typeof status !== "number") return deliverPart(failure, response, delivery);

  // The makers' SDKs heed this, so a test does not sit through their back-off.
  response.setHeader("retry-after-ms", "1");
  // LangChain takes a 429 without this for a limit that waiting will not lift.
  if (status === 429) response.setHeader("retry-after", "0");
  if (body) response.writeHead(status, { "content-type": "application/json" }).end(body);
  else sendJson(response, status, delivery.protocol.server.writeError(status, reason));
}

/** An agent that once stopped waiting is given what it had had by then, and the time to stop again. */
function deliverPart(
  { status, partial = SILENCE, waitedMs = 0 }: Failure,
  response: ServerResponse,
  delivery: Delivery,
): void {
  const answer: Answer = { kind: "answer", message: partial, truncated: false, origin: "" };
  const pieces = piecesOf(servedReply(answer, delivery), delivery);
  const whole = pieces.join("");
  if (status === "drop")
    return void open(response, delivery).write(whole.slice(0, whole.length / 2), () => response.destroy());

  for (const piece of pieces.slice(0, countWorded(pieces))) open(response, delivery).write(piece);
  setTimeout(() => response.destroy(), waitedMs + LEEWAY_MS).unref();
}

function open(response: ServerResponse, { isStream }: Delivery): ServerResponse {
  if (response.headersSent) return response;

  return response.writeHead(200, { "content-type": isStream ? "text/event-stream" : "application/json" });
}

/** How many of a stream's events it takes to send all of its words. */
function countWorded(pieces: string[]): number {
  return pieces.length === 1 ? 0 : pieces.findLastIndex((piece) => WORDED.test(piece)) + 1;
}

function piecesOf(reply: ServedReply, { protocol: { server }, isStream }: Delivery): string[] {
  return isStream ? server.writeStream(reply) : [JSON.stringify(server.writeReply(reply))];
}

function servedReply({ message, truncated, usage, model, original }: Answer, delivery: Delivery): ServedReply {
  return {
    ...original,
    id: delivery.id,
    model: model || delivery.model,
    message,
    truncated,
    usage: usage ?? { input: Math.ceil(delivery.bytes / BYTES_A_TOKEN), output: estimateMessage(message) },
  };
}
