// Writes an outside agent's traffic as an ordinary journal, one step at a time.

import type { Check } from "../../core/checks";
import { MAIN_LANE } from "../../core/lanes";
import type { ToolCall, ToolMessage, UserMessage } from "../../core/messages";
import { TURN, type Purpose } from "../../core/purpose";
import type { ModelRequest } from "../../core/request";
import type { Scenario } from "../../core/scenario";
import { NO_DEFAULTS } from "../../core/settings";
import type { Stop } from "../../core/stop";
import { OUTSIDE_AGENT } from "../../core/watching";
import type { JournalEvent } from "../../journal/events";
import { Journal } from "../../journal/writer";
import { estimateUsage } from "../../models/usage";
import { isTransient, type Answer, type Exchange, type Failure } from "../exchange";
import { problem } from "../problems";
import { resultsByCall } from "../traffic/results";
import { sameMessage, sameRequest } from "../traffic/sameness";
import type { Step } from "../traffic/traffic";
import { problemFor, wireOf } from "./outcomes";
import { openingOf } from "./opening";
import { LaneSources } from "./sources";

const SIDE_CALL: Purpose = { purpose: "side", role: "aside", title: { en: "Side call", zh: "旁路调用" } };

interface Lane {
  name: string;
  purpose: Purpose;
  sources: LaneSources;
  /** Its latest exchange, if that failed in a way that the agent may yet try again. */
  retryable?: Exchange;
}

interface Turn {
  seq: number;
  request: ModelRequest;
  /** The events of the calls that have no result yet. */
  open: Map<ToolCall, number>;
  endedAt: number;
}

export interface Setting {
  /** The first exchange of the main lane. There is none until the agent has sent something. */
  main?: Exchange;
  /** The address that the agent's requests went on to, or else the gateway's own. */
  baseUrl: string;
  judgedBy?: Partial<Scenario>;
}

export class Transcriber {
  private readonly journal = new Journal([], () => this.now);
  private readonly lanes = new Map<number, Lane>();
  private readonly turns = new Map<Exchange, Turn>();
  private now = 0;
  private others = 0;
  private isStopped = false;
  private lastFailure?: Failure;

  constructor(private readonly setting: Setting) {
    this.journal.write({
      type: "run.started",
      scenario: { ...openingOf(setting.main).scenario, ...setting.judgedBy },
      defaults: NO_DEFAULTS,
      loopVersion: 0,
      sandbox: "embedded",
      date: new Date().toISOString(),
      imported: { format: OUTSIDE_AGENT, lacks: [] },
    });
  }

  get events(): JournalEvent[] {
    return this.journal.events;
  }

  /** The number of the event that holds its request. */
  seqOf(exchange: Exchange): number {
    return this.turnOf(exchange).seq;
  }

  write({ kind, exchange, at }: Step): void {
    const { outcome } = exchange;
    this.now = at;

    if (kind === "asked") this.writeRequest(exchange);
    else if (outcome?.kind === "answer") this.writeAnswer(exchange, outcome);
    else if (outcome) this.writeFailure(exchange, outcome);
  }

  /** A run that ends anywhere but at an answer or a failure is left unfinished, as a transcript is. */
  end(checks: Check[] = []): void {
    for (const lane of this.lanes.values()) this.giveUp(lane);
    if (this.lastFailure) this.stop({ reason: "model_error", problem: problemFor(this.lastFailure) });
    if (checks.length > 0) this.journal.write({ type: "run.checked", checks });
  }

  private writeRequest(exchange: Exchange): void {
    const lane = this.laneOf(exchange);
    const { retryable } = lane;

    if (retryable && retryable === exchange.retryOf && sameRequest(retryable.request, exchange.request)) {
      lane.retryable = undefined;
      return void this.turns.set(exchange, this.turnOf(retryable));
    }

    this.giveUp(lane);
    for (const [call, result] of resultsByCall(exchange)) this.writeResult(exchange, call, result);

    const inputs = lane.name === MAIN_LANE ? this.writeInputs(exchange) : [];
    const request = { ...lane.purpose, ...lane.sources.of(exchange.request), tools: exchange.request.tools };

    this.journal.writeEffect(lane.name, { type: "turn.started", inputs });
    this.turns.set(exchange, {
      seq: this.journal.writeRequest(lane.name, request).seq,
      request,
      open: new Map(),
      endedAt: 0,
    });
  }

  private writeResult({ previous, request }: Exchange, call: ToolCall, sent: ToolMessage): void {
    const turn = previous && this.turns.get(previous);
    const of = turn?.open.get(call);
    if (!turn || of === undefined) return;

    // The request's own copy is the one that later requests share, so the journal holds it once.
    const message = request.messages.findLast((each): each is ToolMessage => sameMessage(each, sent)) ?? sent;
    turn.open.delete(call);
    this.journal.writeSequel(of, { type: "tool.finished", message, ms: this.now - turn.endedAt });
  }

  /** Only a message continues a run that has stopped, so an agent that goes on by itself is given an empty one. */
  private writeInputs(exchange: Exchange): number[] {
    const said = exchange === this.setting.main ? openingOf(exchange).inputs : (exchange.inputs ?? []);
    const fresh = exchange.retryOf ? [] : said;
    const messages: UserMessage[] = this.isStopped && fresh.length === 0 ? [{ role: "user", content: "" }] : fresh;

    this.isStopped = false;
    return messages.map((message) => this.journal.write({ type: "input.queued", queue: "followUp", message }).seq);
  }

  private writeAnswer(exchange: Exchange, answer: Answer): void {
    const { message, truncated, origin, model, rule, edited, firstTokenMs, usage } = answer;
    const { name } = this.laneOf(exchange);
    const { parse, calls } = exchange;
    const turn = this.turnOf(exchange);

    this.journal.writeSequel(turn.seq, {
      type: "model.replied",
      ...{ message, truncated, origin, model, rule, edited, firstTokenMs },
      usage: usage ?? estimateUsage(turn.request, message),
      ms: this.now - exchange.askedAt,
      wire: wireOf(exchange.request, this.setting.baseUrl, answer),
    });
    if (parse) this.journal.writeEffect(name, { type: "note", note: { kind: "parsed", parse } });

    for (const call of calls) turn.open.set(call, this.journal.writeEffect(name, { type: "tool.called", call }).seq);
    turn.endedAt = this.now;
    if (name !== MAIN_LANE) return;

    this.lastFailure = undefined;
    if (parse?.move.kind === "final") this.stop({ reason: "final_answer", answer: parse.move.answer });
    else if (!parse && calls.length === 0) this.stop({ reason: "final_answer", answer: message.content });
  }

  private writeFailure(exchange: Exchange, failure: Failure): void {
    const lane = this.laneOf(exchange);
    const cause = problemFor(failure);
    if (lane.name === MAIN_LANE) this.lastFailure = failure;
    if (!isTransient(failure)) return this.fail(exchange, { reason: "model_error", problem: cause });

    const attempt = exchange.failures + 1;
    lane.retryable = exchange;
    this.journal.writeSequel(this.seqOf(exchange), { type: "model.retried", attempt, waitMs: 0, problem: cause });
  }

  private giveUp(lane: Lane): void {
    if (lane.retryable) this.fail(lane.retryable, { reason: "model_error", problem: problem("agent_gave_up") });
    lane.retryable = undefined;
  }

  private fail(exchange: Exchange, stop: Stop): void {
    const wire = wireOf(exchange.request, this.setting.baseUrl);
    this.journal.writeSequel(this.seqOf(exchange), {
      type: "model.failed",
      stop,
      ms: this.now - exchange.askedAt,
      wire,
    });
  }

  private stop(stop: Stop): void {
    this.isStopped = true;
    this.journal.writeEffect(MAIN_LANE, { type: "run.stopped", stop });
  }

  private turnOf(exchange: Exchange): Turn {
    return this.turns.get(exchange) as Turn;
  }

  private laneOf(exchange: Exchange): Lane {
    const lane = this.lanes.get(exchange.lane) ?? this.openLane(exchange);
    this.lanes.set(exchange.lane, lane);

    return lane;
  }

  private openLane({ lane, request }: Exchange): Lane {
    const sources = new LaneSources();
    if (lane === this.setting.main?.lane) return { name: MAIN_LANE, purpose: TURN, sources };

    const isAgent = request.tools.length > 0 || request.isReact;
    return { name: `${isAgent ? "agent" : "side"}-${++this.others}`, purpose: isAgent ? TURN : SIDE_CALL, sources };
  }
}
