// One request and its streamed reply, under a watchdog.

import type OpenAI from "openai";
import { asObject } from "../../core/json";
import type { ModelCall } from "../../core/model";
import { ProblemError } from "../../core/problem";
import type { ModelRequest } from "../../core/request";
import { problem } from "../problems";
import { ChatStream } from "./chat-stream";
import { ResponsesStream } from "./responses-stream";
import { authorOf, type Accumulator, type Wire } from "./wire";
import { wireRequest } from "./wire-request";

/** Long, since a local model may take this to load and read its prompt. */
const IDLE_SECONDS = 120;

export async function exchange(
  client: OpenAI,
  request: ModelRequest,
  wire: Wire,
  call: ModelCall,
): Promise<Accumulator> {
  const reply: Accumulator = new (wire.api === "chat" ? ChatStream : ResponsesStream)(authorOf(wire));
  const { path, body } = wireRequest(request, wire);
  const seconds = wire.idleSeconds ?? IDLE_SECONDS;

  // The SDK's own timeout ends once the headers have come.
  const idle = new AbortController();
  const watch = (): ReturnType<typeof setTimeout> => setTimeout(() => idle.abort(), seconds * 1000);
  let watchdog = watch();

  try {
    const signal = AbortSignal.any([call.signal, idle.signal]);
    for await (const event of await client.post<AsyncIterable<unknown>>(path, { body, stream: true, signal })) {
      clearTimeout(watchdog);
      watchdog = watch();

      reply.add(asObject(event));
      const draft = reply.message();
      if (draft.content || draft.reasoning || draft.calls.length > 0) call.onDraft(draft);
    }
  } catch (error) {
    if (!idle.signal.aborted && !reply.ending) throw error;
  } finally {
    clearTimeout(watchdog);
  }

  // An abort or an early close ends the stream with no error.
  if (reply.ending === "filtered") throw new ProblemError(problem("model_filtered"));
  if (reply.ending) return reply;

  throw new ProblemError(idle.signal.aborted ? problem("model_idle", { seconds }) : problem("model_stream_cut"));
}
