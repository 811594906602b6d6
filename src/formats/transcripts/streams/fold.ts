// Puts one whole response in the place of each run of streamed events, so that no other reader need know of streams.

import { isObject, type Json, type JsonObject } from "../../../core/json";
import type { Problem } from "../../../core/problem";
import { reasonIn } from "../../../protocols/reason";
import { problem } from "../../problems";
import { anthropicStream } from "./anthropic";
import { chatStream } from "./chat";
import { geminiStream } from "./gemini";
import { responsesStream } from "./responses";
import type { StreamFormat } from "./stream-format";

const FORMATS = [chatStream, responsesStream, anthropicStream, geminiStream];

class Stream {
  readonly events: JsonObject[] = [];
  failure?: string;

  constructor(readonly format: StreamFormat) {}

  /** Returns whether the event was its own. A server's error is the last event of its stream. */
  take(event: JsonObject): boolean {
    if (this.failure !== undefined) return false;

    const isOwn = this.format.continues(event, this.events);
    const isError = Boolean(event.error) || event.type === "error";
    if (isOwn) this.events.push(event);
    if (isError) this.failure = reasonIn(event);

    return isOwn || isError;
  }
}

export function foldStreams(values: Json[]): { folded: Json[]; warnings: Problem[] } {
  let cut = 0;

  const folded = gathered(values.flatMap(spread)).map((each) => {
    if (!(each instanceof Stream)) return each;

    const { body, isFinished } = each.format.whole(each.events);
    if (isFinished && each.failure === undefined) return body;

    cut += 1;
    return { ...body, error: each.failure || "The stream ends before the reply does." };
  });

  return { folded, warnings: cut > 0 ? [problem("transcript_stream_cut", { count: cut })] : [] };
}

/** A stream may have been saved as a list. */
function spread(value: Json): Json[] {
  return Array.isArray(value) && value.some(formatBegunBy) ? value : [value];
}

function formatBegunBy(value: Json): StreamFormat | undefined {
  return isObject(value) ? FORMATS.find(({ begins }) => begins(value)) : undefined;
}

function gathered(values: Json[]): (Json | Stream)[] {
  const all: (Json | Stream)[] = [];

  for (const value of values) {
    const last = all.at(-1);
    if (last instanceof Stream && isObject(value) && last.take(value)) continue;

    const format = formatBegunBy(value);
    const stream = format && new Stream(format);
    if (isObject(value)) stream?.events.push(value);
    all.push(stream ?? value);
  }

  return all;
}
