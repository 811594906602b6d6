// Every exchange that has passed the gateway, sorted into conversations and lanes as it comes.

import { parseReact } from "../../loops/react/parse";
import type { AgentRequest, Exchange, Outcome, Sequel } from "../exchange";
import { isSideCall, likeness } from "./lanes";
import { Lineage } from "./lineage";
import { callsIn } from "./react";
import { sameMessage, sameRequest, sharedWith, withToolsOf } from "./sameness";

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
  /** Goes up whenever earlier exchanges turn out to belong to other lanes than they seemed to. */
  revision = 0;
  private mainRank = -1;
  /** For each exchange, the one that carries its lane on. */
  private readonly successors = new Map<Exchange, Exchange>();
  private readonly lineage = new Lineage((exchange) => !this.successors.has(exchange));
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
      lane: retryOf?.lane ?? (sequel && this.claimsLane(request, sequel.previous) ? sequel.previous.lane : number),
      retryOf,
      failures: retryOf ? retryOf.failures + 1 : 0,
      askedAt: this.now(),
      outcome: undefined,
      calls: [],
    };

    if (sequel?.previous.lane === exchange.lane) this.successors.set(sequel.previous, exchange);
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
      if (exchange.previous?.lane === exchange.lane) this.successors.delete(exchange.previous);
      this.failed = [...this.failed.slice(1 - MOST_FAILED), exchange];
    }

    this.note({ kind: "settled", exchange, at: this.now() });
  }

  /** Whether this very request failed in the last `ms`, and has not been tried again since. */
  hasJustFailed(request: AgentRequest, ms: number): boolean {
    return this.failed.some((each) => this.now() - each.askedAt < ms && sameRequest(each.request, request));
  }

  /** An agent may rebuild its request for a retry, but one that is sent again just as it was is surer. */
  private takeFailed(request: AgentRequest, previous: Exchange | undefined): Exchange | undefined {
    const alike = this.failed.filter(
      (each) => each.previous === previous && sameMessage(each.request.messages.at(-1), request.messages.at(-1)),
    );
    const retried = alike.find((each) => sameRequest(each.request, request)) ?? alike[0];
    if (retried) this.failed = this.failed.filter((each) => each !== retried);

    return retried;
  }

  /** A handoff and a sub-agent that inherits the history look alike, until the agent itself comes back. */
  private claimsLane(request: AgentRequest, previous: Exchange): boolean {
    const rival = this.successors.get(previous);
    if (isSideCall(request, previous)) return false;
    if (!rival) return true;
    if (likeness(request, previous) <= likeness(rival.request, previous)) return false;

    for (const later of this.exchanges.slice(rival.number - 1))
      if (later.lane === previous.lane) later.lane = rival.number;
    this.revision += 1;
    return true;
  }

  /** The agent's own lane is the first with tools, or else the first with a second turn, or else the first. */
  private considerAsMain({ request, lane, previous }: Exchange): void {
    const rank = request.tools.length > 0 || request.isReact ? 2 : Number(previous?.lane === lane);
    if (rank <= this.mainRank) return;

    const main = this.exchanges[lane - 1];
    if (main !== this.main) this.revision += 1;
    this.mainRank = rank;
    this.main = main;
  }

  private note(step: Step): void {
    this.steps.push(step);
    for (const listener of this.listeners) listener(step);
  }

  /** In milliseconds since the first request. */
  now(): number {
    const now = Math.round(performance.now());
    return now - (this.zero ??= now);
  }
}
