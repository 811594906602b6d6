// Gives a response to a reader: event by event, or whole if the server did not stream. Labels lie, so the body decides.

import { createParser, type EventSourceMessage } from "eventsource-parser";
import { asObject, parseJson, type JsonObject } from "../../core/json";
import { ProblemError } from "../../core/problem";
import type { ReplyReader } from "../../protocols/protocol";
import { reasonIn } from "../../protocols/reason";
import { problem } from "../problems";
import { REPLY_BYTES, ReplyLimits, replyTooLarge } from "./reply-limits";
import { NO_REASON } from "./response-check";

const START_OF_JSON = /^\s*[{[]/;
/** What is left of a line that was cut before its colon. */
const STUMP = /^(d|da|dat|e|ev|eve|even)?$/;
/** A line outside an event costs far more to keep than its letters, so it counts for at least this many. */
const LEAST_LINE_LENGTH = 64;

interface Listeners {
  /** Something came, if only a comment or part of an event. */
  onBytes(): void;
  /** The reader has more of the reply. */
  onRead(): void;
}

/** Throws once the reply has passed a limit, and then reads no more. */
export async function readResponse(
  { body }: Pick<Response, "body">,
  reader: ReplyReader,
  listeners: Listeners,
): Promise<void> {
  const limits = new ReplyLimits(reader);
  const outsideEvents: string[] = [];
  let lengthOutside = 0;
  let isDone = false;

  const parser = createParser({
    maxBufferSize: REPLY_BYTES,
    onEvent(event) {
      isDone ||= isFarewell(event, reader);
      if (isDone || !event.data.trim()) return;

      reader.add(payloadOf(event));
      limits.countParts();
      listeners.onRead();
    },
    onError({ type, line = "" }) {
      lengthOutside += Math.max(line.length, LEAST_LINE_LENGTH);
      if (type === "max-buffer-size-exceeded" || lengthOutside > REPLY_BYTES) throw new ProblemError(replyTooLarge());

      outsideEvents.push(line);
    },
  });

  const decoder = new TextDecoder();
  await body?.pipeTo(
    new WritableStream({
      write(bytes) {
        listeners.onBytes();
        parser.feed(decoder.decode(bytes, { stream: true }));
        limits.countBytes(bytes.length);
      },
    }),
  );

  // The last event may lack its blank line.
  parser.feed("\n\n");
  if (!reader.ending) readWhole(outsideEvents.join("\n").replace(/^error:/, ""), reader);
  limits.weigh();
}

/** OpenAI closes a stream with "[DONE]", and others with words of their own. */
function isFarewell({ event, data }: EventSourceMessage, { ending }: ReplyReader): boolean {
  return data.startsWith("[DONE]") || (ending !== undefined && event !== "error" && /^\s*[a-z]/i.test(data));
}

function payloadOf({ event, data }: EventSourceMessage): JsonObject {
  const payload = objectIn(data);
  if (event === "error" || isError(payload)) throw reported(data);

  return payload;
}

/** This is a reply that was not streamed, or the complaint of a server that dropped out of its stream to make it. */
function readWhole(text: string, reader: ReplyReader): void {
  if (STUMP.test(text.trim())) return;

  const whole = objectIn(text);
  if (!isError(whole)) reader.addWhole(whole);
  if (!reader.ending) throw reported(text);
}

/** Broken JSON was cut short. Any other text is the server's own complaint. */
function objectIn(text: string): JsonObject {
  const parsed = parseJson(text);
  if (parsed.ok) return asObject(parsed.value);

  throw START_OF_JSON.test(text) ? new ProblemError(problem("model_stream_cut")) : reported(text);
}

function isError({ error, type, object }: JsonObject): boolean {
  return Boolean(error) || type === "error" || object === "error";
}

function reported(text: string): ProblemError {
  return new ProblemError(problem("model_stream_error", { reason: reasonIn(text) || NO_REASON }));
}
