// One call to the upstream. Its bytes go to the agent unchanged, and are read on the way.

import type { IncomingMessage, ServerResponse } from "node:http";
import { PassThrough, type Transform } from "node:stream";
import { finished } from "node:stream/promises";
import { ReadableStream } from "node:stream/web";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { asObjects, asText, isObject, type JsonObject } from "../../core/json";
import type { AssistantMessage, ToolCall } from "../../core/messages";
import { problemOf, type Problem } from "../../core/problem";
import { cutMiddle } from "../../core/shorten";
import { Drafts } from "../../models/draft";
import {
  IDLE_SECONDS,
  isEndless,
  stalled,
  stallSecondsFor,
  STREAM_BYTES,
  streamTooLong,
} from "../../models/live/reply-limits";
import { readResponse } from "../../models/live/response-body";
import { errorTextIn } from "../../models/live/response-check";
import { Watchdog } from "../../models/watchdog";
import { callOf } from "../../protocols/conversation";
import { protocolOf } from "../../protocols/list";
import type { Ending, ReplyReader } from "../../protocols/protocol";
import { reasonIn } from "../../protocols/reason";
import type { AgentRequest, Answer, Failure, Outcome } from "../exchange";
import type { Keys } from "../keys";
import { endToEnd } from "./upstream";

/** Enough of the end of a stream to hold its last event, if that is `[DONE]`. */
const TAIL = 16;
const STALL_SECONDS = stallSecondsFor(IDLE_SECONDS);
const LONGEST = { reason: 500, body: 20_000 };

const DECODERS: Record<string, () => Transform> = {
  gzip: createUnzip,
  deflate: createUnzip,
  br: createBrotliDecompress,
};

export class Relay {
  private readonly reader: ReplyReader;
  private unsent: Buffer[] = [];
  private tail = "";
  private isFlowing = false;
  private firstTokenMs?: number;
  private received = 0;
  /** The limit at which the upstream was cut off, if it was. */
  private excess?: Problem;

  constructor(
    private readonly request: AgentRequest,
    private readonly incoming: IncomingMessage,
    private readonly response: ServerResponse,
    private readonly keys: Keys,
    private readonly began: number,
  ) {
    const { api, model } = request;
    this.reader = protocolOf({ api }).client.readReply({ api, model, baseUrl: "" });
  }

  get draft(): AssistantMessage {
    return this.keys.hiddenWithin(this.message());
  }

  /** The agent may already be acting on the reply, though the stream has not closed. */
  get hasEnded(): boolean {
    return this.isFlowing && this.reader.ending !== undefined;
  }

  /** The upstream was cut off before the agent had been sent anything, so its bytes are of no use. */
  get isAbandoned(): boolean {
    return this.excess !== undefined && !this.isFlowing;
  }

  /** Until this is called, the agent is sent nothing. */
  flow(): void {
    // An agent that knew the length would not wait for the end, and so not for the run to be saved.
    const { "content-length": length, ...headers } = endToEnd(this.incoming.headers);
    if (!this.isFlowing) this.response.writeHead(this.incoming.statusCode ?? 502, headers);

    this.isFlowing = true;
    for (const chunk of this.unsent.splice(0)) this.response.write(chunk);
  }

  /** It ends as the upstream's did: in good order, or with the connection broken. */
  finish(): void {
    const { incoming, response } = this;
    this.flow();

    if (incoming.complete) response.end();
    else response.write("", () => response.destroy());
  }

  /** Resolves once the upstream has sent all that it will. */
  async read(onDraft: () => void): Promise<Outcome> {
    const { incoming } = this;
    const { statusCode: status = 502, headers } = incoming;
    const copy = DECODERS[headers["content-encoding"] ?? ""]?.() ?? new PassThrough();

    const stall = new Watchdog(STALL_SECONDS * 1000);
    stall.signal.addEventListener("abort", () => this.cutOff(stalled(STALL_SECONDS)));
    const drafts = new Drafts(this.reader, () => {
      stall.feed();
      onDraft();
    });

    incoming.on("data", (chunk: Buffer) => {
      this.pass(chunk);
      copy.write(chunk);
    });
    // Whatever broke, what came before it is still read.
    const ended = finished(incoming)
      .catch(() => {})
      .then(() => copy.on("error", () => {}).end());

    const decoded = { body: ReadableStream.from(copy) as Response["body"] };
    const reading = status < 300 ? this.replyIn(decoded, drafts) : this.errorIn(decoded, status);

    const [outcome] = await Promise.all([reading, ended]).finally(() => stall.stop());
    return outcome;
  }

  private pass(chunk: Buffer): void {
    if (this.isFlowing) this.response.write(chunk);
    else this.unsent.push(chunk);

    this.tail = (this.tail + chunk.subarray(-TAIL).toString()).slice(-TAIL);

    // The reader counts too, but it may have stopped at an error, and the bytes still pass.
    this.received += chunk.length;
    if (this.received > STREAM_BYTES) this.cutOff(streamTooLong());
  }

  private cutOff(excess: Problem): void {
    this.excess ??= excess;
    this.incoming.destroy();
  }

  private async errorIn(decoded: Pick<Response, "body">, status: number): Promise<Failure> {
    const body = this.keys.hiddenInError(await errorTextIn(decoded).catch(() => ""));
    const reason = cutMiddle(reasonIn(body) || (this.incoming.statusMessage ?? ""), LONGEST.reason);

    return { kind: "failure", status, reason, ...(body.length <= LONGEST.body && { body }) };
  }

  private async replyIn(decoded: Pick<Response, "body">, drafts: Drafts): Promise<Outcome> {
    const onRead = (): void => {
      this.firstTokenMs ??= Math.round(performance.now() - this.began);
      drafts.update();
    };

    try {
      await drafts.during(readResponse(decoded, this.reader, { onBytes: () => {}, onRead }));
    } catch (error) {
      const cause = problemOf(error);
      if (isEndless(cause)) this.cutOff(cause);
      if (!this.excess) return this.cutShort(cause.message);
    }
    if (this.excess) return this.endless(this.excess);

    // Some servers give no finish reason, and an agent takes their word that the stream is done.
    const { ending = this.tail.includes("[DONE]") ? ({ kind: "complete" } as const) : undefined } = this.reader;
    if (ending?.kind === "failed") return this.cutShort(ending.reason);
    return ending ? this.answer(ending) : this.cutShort("The upstream closed the connection.");
  }

  private cutShort(reason: string): Failure {
    const said = cutMiddle(this.keys.hiddenInError(reason), LONGEST.reason);
    return { kind: "failure", status: "drop", reason: said, partial: this.draft };
  }

  /** Only a little of it is kept, since a journal holds the text of every attempt. */
  private endless({ message: reason }: Problem): Failure {
    // An SDK would try again after a broken connection, and does not after this status.
    if (!this.isFlowing) return { kind: "failure", status: 400, reason };

    const content = cutMiddle(this.draft.content, LONGEST.body);
    return { kind: "failure", status: "drop", reason, partial: { role: "assistant", content, calls: [] } };
  }

  private answer(ending: Ending): Answer {
    const { reader, firstTokenMs } = this;

    return this.keys.hiddenWithin({
      kind: "answer",
      origin: "live",
      model: this.request.model,
      message: this.message(),
      truncated: ending.kind === "truncated",
      usage: reader.usage?.input ? reader.usage : undefined,
      firstTokenMs,
      original: { id: reader.responseId, parts: reader.parts(), finish: finishOf(ending) },
    });
  }

  /** Our own loops offer only functions. An agent may also offer tools that take free text, or a shell. */
  private message(): AssistantMessage {
    const { opaque, ...message } = this.reader.message();
    return { ...message, calls: [...message.calls, ...this.reader.parts().flatMap(otherCallsIn)] };
  }
}

function otherCallsIn({
  type,
  call_id: id,
  function_call: legacy,
  tool_calls: calls,
  ...part
}: JsonObject): ToolCall[] {
  const { name = asText(type).replace(/_call$/, ""), input, action, operation } = part;
  if (id) return type === "function_call" ? [] : [callOf(id, name, input ?? action ?? operation)];
  if (isObject(legacy)) return [callOf("", legacy.name, legacy.arguments)];

  return asObjects(calls).flatMap((call) =>
    isObject(call.custom) ? callOf(call.id, call.custom.name, call.custom.input) : [],
  );
}

function finishOf(ending: Ending): string | undefined {
  if (ending.kind === "paused") return "pause_turn";
  if (ending.kind === "declined") return "refusal";

  return "reason" in ending ? ending.reason : undefined;
}
