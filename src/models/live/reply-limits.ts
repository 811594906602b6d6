// How much a server may send for one reply, so that an endless stream ends.

import { ProblemError, type Problem } from "../../core/problem";
import type { ReplyReader } from "../../protocols/protocol";
import { problem } from "../problems";

const MEGABYTE = 2 ** 20;

/** As JSON. A journal holds a reply a few times over, and must still fit in a run file of 500 MB. */
export const REPLY_BYTES = 32 * MEGABYTE;
/** An event may wrap one token in several hundred bytes, and Responses sends the whole text five times. */
export const STREAM_BYTES = 256 * MEGABYTE;
const MOST_PARTS = 2000;

/** Long, since a local model may take this to load and read its prompt. */
export const IDLE_SECONDS = 120;
const SILENCES_IN_A_STALL = 15;

/** To weigh a reply is to write all of it out, so one that is near its limit is not weighed at every chunk. */
const LEAST_BYTES_BETWEEN_WEIGHINGS = 8 * MEGABYTE;

const ENDLESS = ["model_reply_too_large", "model_stream_too_long", "model_too_many_parts", "model_stalled"];

/** Another try, in whatever form, could cost as much again. */
export function isEndless({ code }: Problem): boolean {
  return ENDLESS.includes(code);
}

/** For how long a server may send only keep-alives and empty events. */
export function stallSecondsFor(idleSeconds: number): number {
  return idleSeconds * SILENCES_IN_A_STALL;
}

export function stalled(seconds: number): Problem {
  return problem("model_stalled", { seconds });
}

export function replyTooLarge(): Problem {
  return problem("model_reply_too_large", { megabytes: REPLY_BYTES / MEGABYTE });
}

export function streamTooLong(): Problem {
  return problem("model_stream_too_long", { megabytes: STREAM_BYTES / MEGABYTE });
}

/** Watches one response. Each method throws if the reply has passed a limit. */
export class ReplyLimits {
  private received = 0;
  private weighAt = REPLY_BYTES;

  constructor(private readonly reader: ReplyReader) {}

  countBytes(count: number): void {
    this.received += count;

    if (this.received > STREAM_BYTES) throw new ProblemError(streamTooLong());
    if (this.received > this.weighAt) this.weigh();
  }

  countParts(): void {
    if (this.reader.partCount > MOST_PARTS)
      throw new ProblemError(problem("model_too_many_parts", { count: MOST_PARTS }));
  }

  weigh(): void {
    this.countParts();

    // Its parts hold what its message leaves out, such as signatures, but under Responses they come only at the end.
    const { opaque, ...message } = this.reader.message();
    const room = REPLY_BYTES - Math.max(bytesOf(message), bytesOf(this.reader.parts()));
    if (room < 0) throw new ProblemError(replyTooLarge());

    // A reply grows no faster than its stream.
    this.weighAt = this.received + Math.max(room, LEAST_BYTES_BETWEEN_WEIGHINGS);
  }
}

function bytesOf(value: object): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}
