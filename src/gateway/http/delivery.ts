// Sends an agent an outcome that no real server is sending: a reply, an error, or half a reply.

import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { AssistantMessage } from "../../core/messages";
import { estimateMessage } from "../../core/tokens";
import type { Protocol, ServedReply } from "../../protocols/protocol";
import type { Answer, Failure, Outcome } from "../exchange";
import { sendJson } from "./body";

/** Counting a long history's tokens properly would cost more than all else that the mock does. */
const BYTES_A_TOKEN = 3;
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

export async function deliver(outcome: Outcome, response: ServerResponse, delivery: Delivery): Promise<void> {
  if (outcome.kind === "answer") return deliverAnswer(outcome, response, delivery);

  const { status, reason, body } = outcome;
  if (typeof status !== "number") return deliverHalf(outcome, response, delivery);

  // The makers' SDKs heed this, so a test does not sit through their back-off.
  response.setHeader("retry-after-ms", "1");
  // LangChain takes a 429 without this for a limit that waiting will not lift.
  if (status === 429) response.setHeader("retry-after", "0");
  if (body) response.writeHead(status, { "content-type": "application/json" }).end(body);
  else sendJson(response, status, delivery.protocol.server.writeError(status, reason));
}

async function deliverAnswer(answer: Answer, response: ServerResponse, delivery: Delivery): Promise<void> {
  const { pace, isStream } = delivery;
  const reply = servedReply(answer, delivery);
  const pieces = piecesOf(reply, delivery);

  response.writeHead(200, { "content-type": isStream ? "text/event-stream" : "application/json" });
  if (!pace) return void response.end(pieces.join(""));

  const began = performance.now();
  const totalMs = (1000 * reply.usage.output) / pace;
  for (const [index, piece] of pieces.entries()) {
    const early = began + (totalMs * (index + 1)) / pieces.length - performance.now();
    if (early >= 1) await sleep(early, undefined, { ref: false });
    if (response.destroyed) return;

    response.write(piece);
  }
  response.end();
}

function deliverHalf({ partial = SILENCE }: Failure, response: ServerResponse, delivery: Delivery): void {
  const answer: Answer = { kind: "answer", message: partial, truncated: false, origin: "" };
  const whole = piecesOf(servedReply(answer, delivery), delivery).join("");

  response.writeHead(200, { "content-type": delivery.isStream ? "text/event-stream" : "application/json" });
  response.write(whole.slice(0, whole.length / 2), () => response.destroy());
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
