// Takes one model call from the agent's request to its reply: who answers it, whether it is held, and what is kept.

import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { asObject, type JsonObject } from "../../core/json";
import type { AssistantMessage } from "../../core/messages";
import { problemOf } from "../../core/problem";
import { TURN } from "../../core/purpose";
import { createSource } from "../../core/request";
import { protocolOf } from "../../protocols/list";
import type { Answerer } from "../answers/answerer";
import { faultIn } from "../answers/strictness";
import { refusal, type Exchange, type Failure, type Outcome } from "../exchange";
import type { Holds } from "../holds";
import type { Keys } from "../keys";
import { Memory, type Recalled } from "../traffic/memory";
import type { Traffic } from "../traffic/traffic";
import { departureOf, hasLeft } from "./body";
import { deliverEnd, deliverFailure, deliverWords } from "./delivery";
import { Relay } from "./relay";
import { askUpstream } from "./upstream";

/** How long a request waits for a stream to close whose reply it may already be answering. */
const CLOSING_MS = 250;
const RETRY = { withinMs: 500, lookEveryMs: 5 };

export interface Surroundings {
  traffic: Traffic;
  holds: Holds;
  keys: Keys;
  answerer?: Answerer;
  upstream?: string;
  pace?: number;
  /** The agent gets the end of its reply only once this has resolved. */
  onSettled(): Promise<void> | undefined;
  onDraft(): void;
}

export interface Incoming {
  api: string;
  request: IncomingMessage;
  response: ServerResponse;
  bytes: Buffer;
  /** As it may be kept, with no key in it. */
  body: JsonObject;
}

interface Call extends Incoming {
  recalled: Recalled;
  exchange: Exchange;
}

export class ModelCalls {
  /** Sets its replies' ids apart from any other mock's. LangGraph lets a message replace an older one with its id. */
  private readonly mark = randomBytes(4).toString("hex");
  private readonly memory = new Memory();
  private readonly relays = new Map<Exchange, Relay>();
  private readonly underWay = new Map<Exchange, { response: ServerResponse; done: Promise<void> }>();

  constructor(private readonly surroundings: Surroundings) {}

  get drafts(): [Exchange, AssistantMessage][] {
    return [...this.relays].map(([exchange, relay]) => [exchange, relay.draft]);
  }

  /** Breaks off the calls that are under way, and resolves once they have been settled and saved. */
  async cutOff(): Promise<void> {
    const calls = [...this.underWay.values()];

    for (const { response } of calls) response.destroy();
    await Promise.allSettled(calls.map(({ done }) => done));
  }

  async serve(incoming: Incoming): Promise<void> {
    const closing = [...this.underWay].flatMap(([exchange, { done }]) =>
      this.relays.get(exchange)?.hasEnded ? [done] : [],
    );
    if (closing.length > 0) await Promise.race([Promise.allSettled(closing), sleep(CLOSING_MS)]);

    const recalled = this.memory.recall(incoming.api, incoming.body);
    while (this.mayTakeAnothersRetry(incoming, recalled)) await sleep(RETRY.lookEveryMs);

    const exchange = this.surroundings.traffic.begin(recalled.request, recalled.sequel);
    const done = this.answer({ recalled, exchange, ...incoming });

    this.underWay.set(exchange, { response: incoming.response, done });
    await done.finally(() => this.underWay.delete(exchange));
  }

  /** A first attempt by an SDK lets a like client's retry go before it, so that each client gets its own failures. */
  private mayTakeAnothersRetry({ request: { headers } }: Incoming, { request }: Recalled): boolean {
    const { answerer, traffic } = this.surroundings;
    return (
      answerer !== undefined &&
      headers["x-stainless-retry-count"] === "0" &&
      traffic.hasJustFailed(request, RETRY.withinMs)
    );
  }

  private async answer(call: Call): Promise<void> {
    const { answerer, upstream = "" } = this.surroundings;
    const fault = answerer?.isStrict ? faultIn(call.recalled) : undefined;
    const outcome = fault ? refusal(fault) : await answerer?.answer(call.exchange);

    await (outcome ? this.conclude(call, outcome) : this.passOn(call, upstream));
  }

  private async passOn(call: Call, upstream: string): Promise<void> {
    const { keys, holds, onDraft } = this.surroundings;
    const { exchange, request, response, body } = call;
    const began = performance.now();

    const incoming = await askUpstream(upstream, request, bytesFor(call), departureOf(response)).catch(problemOf);
    if ("message" in incoming) return this.conclude(call, unreachable(keys.hiddenInError(incoming.message)));

    const relay = new Relay(exchange.request, incoming, response, keys, began);
    if (body.stream && !holds.mayHold) relay.flow();

    this.relays.set(exchange, relay);
    const outcome = await relay.read(onDraft).finally(() => this.relays.delete(exchange));
    await this.conclude(call, outcome, relay.isAbandoned ? undefined : relay);
  }

  /** `relay` has the upstream's own bytes for the outcome. */
  private async conclude(call: Call, given: Outcome, relay?: Relay): Promise<void> {
    const { holds } = this.surroundings;
    const { exchange, response } = call;

    // What has begun to reach the agent can be held no more.
    const mayHold = holds.mayHold && !response.headersSent;
    const outcome = mayHold ? await holds.review(exchange, given, departureOf(response)) : given;

    await (relay && outcome === given ? this.finishRelay(call, outcome, relay) : this.sendOwn(call, outcome));
  }

  private async finishRelay(call: Call, outcome: Outcome, relay: Relay): Promise<void> {
    // An agent may hang up as soon as it has all of a stream.
    const isReceived = outcome.kind === "answer" && call.response.headersSent;
    const partial = outcome.kind === "failure" && call.response.headersSent ? outcome.partial : undefined;

    await this.settle(call, hasLeft(call.response) && !isReceived ? this.departure(call, partial) : outcome);
    if (!hasLeft(call.response)) relay.finish();
  }

  private async sendOwn(call: Call, outcome: Outcome): Promise<void> {
    const { api, exchange, response, body, bytes } = call;
    const delivery = {
      protocol: protocolOf({ api }),
      id: this.idOf(exchange, outcome),
      model: exchange.request.model || "scripted",
      isStream: Boolean(body.stream),
      bytes: bytes.length,
      pace: this.surroundings.pace,
    };

    const rest = outcome.kind === "answer" ? await deliverWords(outcome, response, delivery) : "";
    if (hasLeft(response)) return this.settle(call, this.departure(call));

    await this.settle(call, outcome);
    if (outcome.kind === "answer") deliverEnd(rest, response, delivery);
    else deliverFailure(outcome, response, delivery);
  }

  private async settle({ exchange, recalled }: Call, outcome: Outcome): Promise<void> {
    this.surroundings.traffic.settle(exchange, outcome);
    this.memory.remember(exchange, recalled.body, this.idOf(exchange, outcome));
    await this.surroundings.onSettled();
  }

  private departure({ exchange }: Call, partial?: AssistantMessage): Failure {
    const waitedMs = this.surroundings.traffic.now() - exchange.askedAt;
    return { kind: "failure", status: "left", reason: "The agent stopped waiting.", partial, waitedMs };
  }

  private idOf({ request, number }: Exchange, outcome: Outcome): string {
    const original = outcome.kind === "answer" && outcome.original?.id;
    return original || `${protocolOf(request).server.idPrefix}_${this.mark}${number}`;
  }
}

function unreachable(reason: string): Failure {
  return { kind: "failure", status: 502, reason: `Loopglass could not reach the upstream: ${reason}` };
}

/** The agent's own bytes, unless they name a reply that the upstream did not give and so cannot know. */
function bytesFor({ api, bytes, recalled }: Call): Buffer {
  const { request, body, sequel, named } = recalled;
  if (named.every(({ outcome }) => outcome?.kind === "answer" && outcome.origin === "live" && !outcome.edited))
    return bytes;

  const { client, server } = protocolOf({ api });
  const sources = request.messages.map((message) => createSource({ key: "", kind: "input", priority: 0, message }));
  const whole = client.writeRequest({ ...TURN, expects: "calls", sources, tools: [] }, { api, model: "", baseUrl: "" });

  return Buffer.from(JSON.stringify(sequel ? server.memory?.withHistory(body, asObject(whole)) : body));
}
