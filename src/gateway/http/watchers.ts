// The pages that watch a gateway. Each is sent the journal as it grows, and may steer if it has the link's secret.

import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { parseJson } from "../../core/json";
import { assistantSchema } from "../../core/message-schema";
import type { Steering, Watched } from "../../core/watching";
import type { JournalEvent } from "../../journal/events";
import { dataEvent } from "../../protocols/sse";
import type { Exchange } from "../exchange";
import type { Holds } from "../holds";
import { problemFor } from "../journal/outcomes";
import type { Transcript } from "../journal/transcript";
import type { ModelCalls } from "./model-calls";

const FRAME_MS = 30;
/** A tab that has been frozen reads nothing, and must not keep the command from ending. */
const FAREWELL_MS = 2000;

const flag = z.boolean().optional();
const steeringSchema: z.ZodType<Steering> = z.union([
  z.object({ kind: z.enum(["pause", "resume"]) }),
  z.object({
    kind: z.literal("breakpoints"),
    when: z.object({ model: flag, error: flag, tools: z.array(z.string()).optional() }),
  }),
  z.object({ kind: z.literal("send"), number: z.number(), message: assistantSchema.optional() }),
]);

/** How much of which journal a page has. */
interface Seen {
  journal?: JournalEvent[];
  count: number;
  /** An update was left out, since the page had not read the last. */
  isOwed?: boolean;
}

export class Watchers {
  readonly secret = randomBytes(20).toString("hex");
  private readonly pages = new Map<ServerResponse, Seen>();
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly transcript: Transcript,
    private readonly holds: Holds,
    private readonly calls: ModelCalls,
  ) {}

  get hasAny(): boolean {
    return this.pages.size > 0;
  }

  admits({ headers: { authorization = "" } }: IncomingMessage): boolean {
    const [given, wanted] = [Buffer.from(authorization), Buffer.from(`Bearer ${this.secret}`)];
    return given.length === wanted.length && timingSafeEqual(given, wanted);
  }

  watch(response: ServerResponse): void {
    response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" });
    this.pages.set(response, { count: 0 });
    this.publish();

    response.on("drain", () => this.pages.get(response)?.isOwed && this.publishSoon());
    response.once("close", () => {
      this.pages.delete(response);
      // With nobody to let it go, no further reply is stopped. One that is held outlasts a reload.
      if (this.pages.size === 0) this.holds.steer({ kind: "breakpoints", when: {} });
    });
  }

  /** Returns the status of the response. */
  steer(body: string): number {
    const parsed = parseJson(body);
    const { data } = steeringSchema.safeParse(parsed.ok && parsed.value);
    if (!data) return 400;

    return this.holds.steer(data) ? 204 : 409;
  }

  /** Changes that come close together go in one update. */
  publishSoon(): void {
    if (this.pages.size > 0) this.timer ??= setTimeout(() => this.publish(), FRAME_MS);
  }

  /** Resolves once each page has been sent its last update. */
  async end(): Promise<void> {
    this.publish(true);

    const sent = [...this.pages.keys()].map((page) => once(page.end(), "close"));
    await Promise.race([Promise.allSettled(sent), sleep(FAREWELL_MS, undefined, { ref: false })]);
  }

  private publish(isOver = false): void {
    clearTimeout(this.timer);
    this.timer = undefined;

    for (const [page, seen] of this.pages) {
      // Each update holds whole drafts, which would pile up for a page that is slow to read them.
      seen.isOwed = page.writableNeedDrain && !isOver;
      if (seen.isOwed) continue;

      const journal = this.transcript.events;
      const events = journal.slice(journal === seen.journal ? seen.count : 0);

      this.pages.set(page, { journal, count: journal.length });
      if (!page.writableEnded) page.write(dataEvent({ ...this.status(), events, isOver }));
    }
  }

  private status(): Omit<Watched<JournalEvent>, "events" | "isOver"> {
    const { transcript, holds, calls } = this;
    const held = [...holds.held.values()].map(({ exchange, outcome }) => ({
      number: exchange.number,
      firstNumber: firstAttemptAt(exchange).number,
      seq: transcript.seqOf(exchange),
      ...(outcome.kind === "answer" ? { message: outcome.message } : { problem: problemFor(outcome) }),
    }));
    const drafts = calls.drafts.map(([exchange, draft]) => ({ of: transcript.seqOf(exchange), draft }));

    return { held, drafts, isPaused: holds.isPaused };
  }
}

function firstAttemptAt(exchange: Exchange): Exchange {
  return exchange.retryOf ? firstAttemptAt(exchange.retryOf) : exchange;
}
