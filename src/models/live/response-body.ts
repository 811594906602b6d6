// Gives a response to a reader: event by event, or whole if the server did not stream. Labels lie, so the body decides.

import { Stream } from "openai/core/streaming";
import { asObject, parseJson } from "../../core/json";
import { ProblemError } from "../../core/problem";
import type { ReplyReader } from "../../protocols/protocol";
import { reasonIn } from "../../protocols/reason";
import { problem } from "../problems";

/** How a stream or a JSON reply begins, as against a server's complaint in plain text. */
const START_OF_REPLY = /^\s*([:{]|event|data|$)/;

interface Listeners {
  /** Something came, if only a comment or part of an event. */
  onBytes(): void;
  /** The reader has more of the reply. */
  onRead(): void;
}

export async function readResponse(response: Response, reader: ReplyReader, listeners: Listeners): Promise<void> {
  let isStream = false;
  const chunks: Uint8Array<ArrayBuffer>[] = [];

  const tap = new TransformStream<Uint8Array<ArrayBuffer>>({
    transform(chunk, controller) {
      listeners.onBytes();
      if (!isStream) chunks.push(chunk);
      controller.enqueue(chunk);
    },
  });

  for await (const event of Stream.fromSSEResponse(
    new Response(response.body?.pipeThrough(tap)),
    new AbortController(),
  )) {
    isStream = true;
    reader.add(asObject(event));
    listeners.onRead();
  }

  if (!isStream) readWhole(await new Blob(chunks).text(), reader);
}

function readWhole(text: string, reader: ReplyReader): void {
  const parsed = parseJson(text);
  if (!parsed.ok && START_OF_REPLY.test(text)) return;

  const body = asObject(parsed.ok && parsed.value);
  if (!body.error) reader.addWhole(body);
  if (!reader.ending) throw new ProblemError(problem("model_stream_error", { reason: reasonIn(text) }));
}
