// One request and its whole reply, over as many parts as the server sends it in.

import { APIError, type OpenAI } from "openai";
import type { Message } from "../../core/messages";
import type { ModelCall } from "../../core/model";
import { ProblemError } from "../../core/problem";
import { createSource, messagesOf, type ModelRequest } from "../../core/request";
import { protocolOf } from "../../protocols/list";
import type { ReplyReader } from "../../protocols/protocol";
import type { Wire } from "../../protocols/wire";
import { problem } from "../problems";
import { NO_REASON } from "./response-check";
import { readResponse } from "./response-body";
import { Watchdog } from "./watchdog";

/** Long, since a local model may take this to load and read its prompt. */
const IDLE_SECONDS = 120;
const MOST_PARTS = 10;

/** The SDK's own timeout ends once the headers have come, so the watchdog takes its place. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

interface Exchange {
  client: OpenAI;
  wire: Wire;
  call: ModelCall;
}

/** Resolves only to a reply that is complete or truncated. */
export async function exchange(request: ModelRequest, over: Exchange): Promise<ReplyReader> {
  let reader = protocolOf(over.wire).client.readReply(over.wire);
  await receive(request, reader, over);

  for (let parts = 1; reader.ending?.kind === "paused"; parts += 1) {
    if (parts === MOST_PARTS) throw new ProblemError(problem("model_paused", { count: parts }));

    const resumed = followedBy(request, reader.message());
    reader = reader.ending.rest;
    await receive(resumed, reader, over);
  }

  const { ending } = reader;
  if (ending?.kind === "filtered") throw new ProblemError(problem("model_filtered"));
  if (ending?.kind !== "failed" && ending?.kind !== "declined") return reader;

  const reason = ending.reason || NO_REASON;
  throw new ProblemError(problem(ending.kind === "failed" ? "model_stream_error" : "model_declined", { reason }));
}

/** A request that is sent as one text would take the reply into that text, so it becomes a list of messages first. */
function followedBy(request: ModelRequest, reply: Message): ModelRequest {
  const sources = [...messagesOf(request), reply].map((message, index) =>
    createSource({ key: String(index), kind: "input", priority: "pinned", message }),
  );

  return { ...request, expects: "calls", sources };
}

async function receive(request: ModelRequest, reader: ReplyReader, { client, wire, call }: Exchange): Promise<void> {
  const protocol = protocolOf(wire);
  const seconds = wire.idleSeconds ?? IDLE_SECONDS;
  const watchdog = new Watchdog(seconds * 1000);

  function onBytes(): void {
    // Once the reply has ended, comments must not keep the connection open for ever.
    if (!reader.ending) watchdog.feed();
  }

  function onRead(): void {
    const draft = reader.message();
    if (draft.content || draft.reasoning || draft.calls.length > 0) call.onDraft(draft);
  }

  try {
    const body = protocol.client.writeRequest(request, wire);
    const signal = AbortSignal.any([call.signal, watchdog.signal]);
    const response = await client.post(protocol.path, { body, signal, timeout: LONGEST_TIMEOUT_MS }).asResponse();

    watchdog.feed();
    await readResponse(response, reader, { onBytes, onRead });
  } catch (error) {
    // A connection may break once the reply is whole, but an error that the server reports always counts.
    const isReported = error instanceof APIError && error.error !== undefined;
    if (isReported || (!watchdog.signal.aborted && !reader.ending)) throw error;
  } finally {
    watchdog.stop();
  }

  // An abort or an early close ends the stream with no error.
  if (reader.ending) return;
  throw new ProblemError(watchdog.signal.aborted ? problem("model_idle", { seconds }) : problem("model_stream_cut"));
}
