// One request and its whole reply, over as many parts as the server sends it in.

import type { OpenAI } from "openai";
import type { AssistantMessage } from "../../core/messages";
import type { ModelCall } from "../../core/model";
import { ProblemError, problemOf } from "../../core/problem";
import type { ModelRequest } from "../../core/request";
import { protocolOf } from "../../protocols/list";
import type { ReplyReader } from "../../protocols/protocol";
import type { Wire } from "../../protocols/wire";
import { Drafts } from "../draft";
import { problem } from "../problems";
import { LONGEST_TIMEOUT_MS, Watchdog } from "../watchdog";
import { IDLE_SECONDS, isEndless, stalled, stallSecondsFor } from "./reply-limits";
import { readResponse } from "./response-body";
import { NO_REASON } from "./response-check";

const MOST_PARTS = 10;

const UNFINISHED = { failed: "model_stream_error", filtered: "model_filtered", declined: "model_declined" } as const;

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

    const begun = reader.message();
    reader = reader.ending.rest;
    await receive(request, reader, over, begun);
  }

  const { ending } = reader;
  if (ending?.kind !== "failed" && ending?.kind !== "filtered" && ending?.kind !== "declined") return reader;

  throw new ProblemError(problem(UNFINISHED[ending.kind], { reason: ending.reason || NO_REASON }));
}

async function receive(
  request: ModelRequest,
  reader: ReplyReader,
  { client, wire, call }: Exchange,
  begun?: AssistantMessage,
): Promise<void> {
  const protocol = protocolOf(wire);
  const seconds = wire.idleSeconds ?? IDLE_SECONDS;
  const silence = new Watchdog(seconds * 1000);
  const stall = new Watchdog(stallSecondsFor(seconds) * 1000);
  const closing = new AbortController();

  const drafts = new Drafts(reader, (draft) => {
    stall.feed();
    call.onDraft(draft);
  });

  function onBytes(): void {
    // Once the reply has ended, comments must not keep the connection open for ever.
    if (!reader.ending) silence.feed();
  }

  function onRead(): void {
    // Some servers give a finish reason early, and then go on.
    if (reader.ending) silence.feed();
    drafts.update();
  }

  try {
    const body = protocol.client.writeRequest(request, wire, begun);
    const signal = AbortSignal.any([call.signal, silence.signal, stall.signal, closing.signal]);
    // The SDK's own timeout ends once the headers have come, so the watchdogs take its place.
    const response = await client.post(protocol.path, { body, signal, timeout: LONGEST_TIMEOUT_MS }).asResponse();

    silence.feed();
    await drafts.during(readResponse(response, reader, { onBytes, onRead }), call.signal);
  } catch (error) {
    closing.abort();

    // A connection may break once the reply is whole, but a limit or an error that the server reports always counts.
    const cause = problemOf(error);
    const isTimedOut = silence.signal.aborted || stall.signal.aborted;
    if (cause.code === "model_stream_error" || isEndless(cause) || (!isTimedOut && !reader.ending)) throw error;
  } finally {
    silence.stop();
    stall.stop();
  }

  if (reader.ending) return;
  if (stall.signal.aborted) throw new ProblemError(stalled(stallSecondsFor(seconds)));
  throw new ProblemError(silence.signal.aborted ? problem("model_idle", { seconds }) : problem("model_stream_cut"));
}
