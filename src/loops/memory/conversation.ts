// All that has been said in one lane, oldest first. It only grows; context-window.ts chooses what a request sends.

import type { AssistantMessage, ToolMessage, UserMessage } from "../../core/messages";
import { createSource, HISTORY_PRIORITY, pointerTo, type Source } from "../../core/request";
import { exchangesIn } from "./inherited";
import { Settled } from "./settled";
import { replyEntry, resultEntry, type Entry } from "./sources";

/** What is kept or dropped as one: a reply with its results, or a message from the user. */
export type Exchange = readonly Source[];

export class Conversation {
  /** Results whose text an extra also holds. While that is sent, a pointer to it stands in for the result. */
  readonly moved = new Map<Source, { key: string; pointer: Source }>();
  /** All that came before the latest reply. */
  readonly settled = new Settled();
  private readonly exchanges: Source[][] = [];
  private latestReply = 0;
  private latestInput?: number;
  private sourceCount = 0;

  /** `prefix` keeps the keys of one lane's sources apart from another's. */
  constructor(private readonly prefix = "") {}

  /** The number of exchanges. */
  get length(): number {
    return this.exchanges.length;
  }

  get latestKey(): string {
    return this.exchanges.at(-1)?.at(-1)?.key ?? "";
  }

  get latestReplyIndex(): number {
    return this.latestReply;
  }

  /** The index of the exchange that holds the user's latest message. */
  get latestInputIndex(): number | undefined {
    return this.latestInput;
  }

  /** Adds messages as they are. A result joins the exchange of the reply that called for it. */
  push(...messages: (UserMessage | AssistantMessage | ToolMessage)[]): void {
    for (const message of messages) {
      if (message.role === "tool") this.exchanges[this.latestReply]?.push(this.sourceFor(resultEntry(message)));
      else this.addExchange(message.role === "assistant" ? replyEntry(message) : { kind: "input", message });
    }
  }

  /** Adds one exchange, for a loop that labels or words its entries itself. */
  addExchange(...entries: Entry[]): void {
    this.add(entries.map((entry) => this.sourceFor(entry)));
  }

  /** Starts from another agent's request. Its sources keep their keys, so one that is switched off there is off here. */
  inherit(sources: readonly Source[]): void {
    for (const exchange of exchangesIn(sources.filter(({ priority }) => priority !== "pinned"))) this.add(exchange);
    this.sourceCount = sources.length;
  }

  exchangeAt(index: number): Exchange {
    return this.exchanges[index] ?? [];
  }

  /** The indexes of what is always sent: the user's latest message, the latest reply and all that came after it. */
  essentials(): number[] {
    const { latestInput, latestReply, exchanges } = this;
    const latest = exchanges.slice(latestReply).map((_, index) => latestReply + index);

    return latestInput !== undefined && latestInput < latestReply ? [latestInput, ...latest] : latest;
  }

  private add(exchange: Source[]): void {
    if (exchange.some(({ kind }) => kind === "reply")) this.latestReply = this.exchanges.length;
    if (exchange.some(({ kind }) => kind === "input")) this.latestInput = this.exchanges.length;

    this.exchanges.push(exchange);
    while (this.settled.length < this.latestReply) this.settled.add(this.exchangeAt(this.settled.length));
  }

  private sourceFor({ movedTo, ...entry }: Entry): Source {
    const source = createSource({
      key: `${this.prefix}${entry.kind}:${++this.sourceCount}`,
      priority: HISTORY_PRIORITY,
      ...entry,
    });

    if (movedTo) {
      const message = { ...source.message, content: pointerTo(movedTo.kind) };
      this.moved.set(source, { key: movedTo.key, pointer: createSource({ ...source, message }) });
    }
    return source;
  }
}
