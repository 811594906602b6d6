// Every exchange that has passed the gateway, sorted into conversations and lanes as it comes.

import { parseReact } from "../../loops/react/parse";
import type { AgentRequest, Exchange, Outcome, Sequel } from "../exchange";
import { Lineage } from "./lineage";
import { callsIn } from "./react";
import { sameMessage, sharedWith, withToolsOf } from "./sameness";

/** How many failed exchanges are kept in mind for a retry. */
const MOST_FAILED = 256;

/** `at` is in milliseconds since the first request. */
export interface Step {
  kind: "asked" | "settled";
  exchange: Exchange;
  at: number;
}

export class Traffic {
  readonly exchanges: Exchange[] = [];
  readonly steps: Step[] = [];
  /** The first exchange of the agent's own conversation, which a side call may come before. */
  main?: Exchange;
  private mainRank = -1;
  private readonly followed = new Set<Exchange>();
  private readonly lineage = new Lineage((exchange) => !this.followed.has(exchange));
  private readonly listeners: ((step: Step) => void)[] = [];
  private failed: Exchange[] = [];
  private zero?: number;

  subscribe(listener: (step: Step) => void): void {
    this.listeners.push(listener);
  }

  /** `named` is for a request that says which reply it goes on from. */
  begin(request: AgentRequest, named?: Sequel): Exchange {
    const sequel = named ?? this.lineage.sequelIn(request);
    const retryOf = this.takeFailed(request, sequel?.previous);
    const earlier = retryOf ?? sequel?.previous;
    const number = this.exchanges.length + 1;

    const exchange: Exchange = {
      previous: sequel?.previous,
      results: sequel?.results,
      inputs: sequel?.inputs,
      number,
      request: earlier ? sharedWith(earlier, request) : withToolsOf(this.exchanges.at(-1), request),
      conversation: earlier?.conversation ?? number,
      lane: retryOf?.lane ?? (sequel && this.carriesOn(sequel.previous, request) ? sequel.previous.lane : number),
      retryOf,
      failures: retryOf ? retryOf.failures + 1 : 0,
      askedAt: this.now(),
      outcome: undefined,
      calls: [],
    };

    if (sequel?.previous.lane === exchange.lane) this.followed.add(sequel.previous);
    this.exchanges.push(exchange);
    this.considerAsMain(exchange);
    this.note({ kind: "asked", exchange, at: exchange.askedAt });

    return exchange;
  }

  settle(exchange: Exchange, outcome: Outcome): void {
    exchange.outcome = outcome;

    if (outcome.kind === "answer") {
      if (exchange.request.isReact) exchange.parse = parseReact(outcome.message.content);
      exchange.calls = exchange.parse ? callsIn(exchange.parse, `action_${exchange.number}`) : outcome.message.calls;
      this.lineage.add(exchange);
    } else {
      if (exchange.previous?.lane === exchange.lane) this.followed.delete(exchange.previous);
      this.failed = [...this.failed.slice(1 - MOST_FAILED), exchange];
    }

    this.note({ kind: "settled", exchange, at: this.now() });
  }

  private takeFailed({ messages }: AgentRequest, previous: Exchange | undefined): Exchange | undefined {
    const retried = this.failed.find(
      (each) => each.previous === previous && sameMessage(each.request.messages.at(-1), messages.at(-1)),
    );
    if (retried) this.failed = this.failed.filter((each) => each !== retried);

    return retried;
  }

  /** A request that shows the history to a model with no tools, as for a title or a summary, is a side call. */
  private carriesOn(previous: Exchange, { tools, messages }: AgentRequest): boolean {
    const hasLostTools = previous.request.tools.length > 0 && tools.length === 0;
    const isAboutHistory = messages.at(-1)?.role === "user" && !sameMessage(messages[0], previous.request.messages[0]);

    return !this.followed.has(previous) && !(hasLostTools && isAboutHistory);
  }

  /** The agent's own lane is the first with tools, or else the first with a second turn, or else the first. */
  private considerAsMain({ request, lane, previous }: Exchange): void {
    const rank = request.tools.length > 0 || request.isReact ? 2 : Number(previous?.lane === lane);
    if (rank <= this.mainRank) return;

    this.mainRank = rank;
    this.main = this.exchanges[lane - 1];
  }

  private note(step: Step): void {
    this.steps.push(step);
    for (const listener of this.listeners) listener(step);
  }

  private now(): number {
    const now = Math.round(performance.now());
    return now - (this.zero ??= now);
  }
}
