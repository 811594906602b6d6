// One request and its whole reply, over as many parts as the server sends it in.

import type { OpenAI } from "openai";
import type { AssistantMessage } from "../../core/messages";
import type { ModelCall } from "../../core/model";
import { ProblemError, problemOf } from "../../core/problem";
import type { ModelRequest } from "../../core/request";
import { protocolOf } from "../../protocols/list";
import type { ReplyReader } from "../../protocols/protocol";
import type { Wire } from "../../protocols/wire";
import { showDraft } from "../draft";
import { problem } from "../problems";
import { Watchdog } from "../watchdog";
import { readResponse } from "./response-body";
import { NO_REASON } from "./response-check";

/** Long, since a local model may take this to load and read its prompt. */
const IDLE_SECONDS = 120;
const MOST_PARTS = 10;

/** The SDK's own timeout ends once the headers have come, so the watchdog takes its place. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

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
  const watchdog = new Watchdog(seconds * 1000);

  function onBytes(): void {
    // Once the reply has ended, comments must not keep the connection open for ever.
    if (!reader.ending) watchdog.feed();
  }

  function onRead(): void {
    // Some servers give a finish reason early, and then go on.
    watchdog.feed();

    showDraft(reader.message(), call);
  }

  try {
    const body = protocol.client.writeRequest(request, wire, begun);
    const signal = AbortSignal.any([call.signal, watchdog.signal]);
    const response = await client.post(protocol.path, { body, signal, timeout: LONGEST_TIMEOUT_MS }).asResponse();

    watchdog.feed();
    await readResponse(response, reader, { onBytes, onRead });
  } catch (error) {
    // A connection may break once the reply is whole, but an error that the server reports always counts.
    const isReported = problemOf(error).code === "model_stream_error";
    if (isReported || (!watchdog.signal.aborted && !reader.ending)) throw error;
  } finally {
    watchdog.stop();
  }

  if (reader.ending) return;
  throw new ProblemError(watchdog.signal.aborted ? problem("model_idle", { seconds }) : problem("model_stream_cut"));
}
