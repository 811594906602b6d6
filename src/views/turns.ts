// Folds a journal into what the Turns panel lists: turns with their calls, and what happened between them.

import type { HookOutcome } from "../core/hook";
import { laneWithin } from "../core/lanes";
import type { ToolCall } from "../core/messages";
import type { Plan, Step } from "../core/plan";
import type { Problem } from "../core/problem";
import type { Purpose } from "../core/purpose";
import type { ReactParse } from "../core/react";
import type { EventOf, JournalEvent } from "../journal/events";
import { Inbox } from "../journal/inbox";
import { threadOf } from "../journal/request-log";
import { setbacks } from "./plan-changes";

/** One call of a sub-agent. */
export interface AgentView {
  started: EventOf<"agent.started">;
  /** The sub-agent that called it, if it was not the run's own agent. */
  within?: AgentView;
  /** 1 if it is within no other. */
  depth: number;
  /** Its own model calls, those of its plan's steps included. */
  turns: TurnView[];
  calls: CallView[];
  stopped?: EventOf<"agent.stopped">;
}

export interface CallView {
  seq: number;
  lane: string;
  call: ToolCall;
  /** A user's own loop may call a tool before it has asked the model anything. */
  turn?: TurnView;
  /** The sub-agent that made the call. */
  within?: AgentView;
  /** The sub-agent that the call started. */
  agent?: AgentView;
  screened?: HookOutcome;
  asked?: EventOf<"approval.asked" | "question.asked">;
  answers: EventOf<"approval.answered" | "question.answered">[];
  /** The slow start-up work that the call is waiting for. */
  phase?: EventOf<"phase.started">;
  finished?: EventOf<"tool.finished">;
}

export interface TurnView extends Purpose {
  kind: "turn";
  seq: number;
  lane: string;
  /** Counts the model's own turns. A planner's or a reflection's call has the number of the turn before it. */
  number: number;
  /** The sub-agent whose turn it is. */
  within?: AgentView;
  /** The turn before it of the same lane and purpose. A sub-agent begins afresh with each call. */
  previous?: TurnView;
  retries: EventOf<"model.retried">[];
  ending?: EventOf<"model.replied" | "model.failed">;
  parse?: ReactParse;
  calls: CallView[];
  refusal?: { seq: number; problems: Problem[] };
  /** The plan as this call of the planner left it. */
  plan?: { seq: number; before?: Plan; after: Plan };
}

type Between = EventOf<
  | "run.started"
  | "settings.changed"
  | "files.changed"
  | "hook.ran"
  | "note"
  | "agent.started"
  | "agent.stopped"
  | "run.stopped"
  | "user.left"
  | "run.checked"
>;

export type Item = { within?: AgentView } & (
  | TurnView
  | { kind: "call"; seq: number; call: CallView }
  | { kind: "input"; seq: number; input: EventOf<"input.queued">; delivered: boolean }
  | { kind: "event"; seq: number; event: Between }
  | { kind: "setback"; seq: number; steps: Step[] }
);

export class TurnFold {
  readonly items: Item[] = [];
  readonly turns: TurnView[] = [];
  readonly calls = new Map<number, CallView>();
  readonly inbox = new Inbox();
  readonly waits = new Set<CallView>();
  /** The tools whose calls have started a sub-agent. */
  readonly agentTools = new Set<string | undefined>();

  private readonly bySeq = new Map<number, TurnView>();
  private readonly latest = new Map<string, TurnView>();
  private readonly threads = new Map<string, TurnView>();
  /** By lane and id, the turn whose reply made a call that has not begun. Replies that came side by side need it. */
  private readonly callers = new Map<string, TurnView>();
  /** By lane, the latest sub-agent to work there. */
  private readonly agents = new Map<string, AgentView>();
  /** The run's own plan, and that of each call of a sub-agent. */
  private readonly plans = new Map<AgentView | undefined, Plan>();
  private count = 0;

  turnAt(seq: number): TurnView | undefined {
    return this.bySeq.get(seq);
  }

  /** The turn that an event is part of, if it is part of one. */
  ownerOf(event: JournalEvent): TurnView | undefined {
    const seq = "of" in event ? event.of : event.seq;
    return this.bySeq.get(seq) ?? this.calls.get(seq)?.turn;
  }

  add(event: JournalEvent): void {
    if (event.type === "agent.started") return this.addAgent(event);
    if ("of" in event) return this.follow(event);

    const delivered = event.type === "turn.started";
    for (const input of this.inbox.add(event)) this.items.push({ kind: "input", seq: event.seq, input, delivered });

    switch (event.type) {
      case "model.requested":
        return this.open(event);
      case "tool.called":
        return this.addCall(event);
      case "note":
        return this.addNote(event);
      case "wave.started":
        return this.addWave(event);
      case "agent.stopped":
        Object.assign(this.agents.get(event.lane) ?? {}, { stopped: event });
        return this.list(event);
      case "run.stopped":
      case "run.started":
      case "settings.changed":
      case "files.changed":
      case "hook.ran":
      case "user.left":
      case "run.checked":
        return this.list(event);
      default:
    }
  }

  private list(event: Between): void {
    const within = "lane" in event ? this.agents.get(event.lane) : undefined;
    this.items.push({ kind: "event", seq: event.seq, event, within });
  }

  private addAgent(started: EventOf<"agent.started">): void {
    const lane = laneWithin(started.lane, started.name);
    const within = this.agents.get(started.lane);
    const agent = { started, within, depth: (within?.depth ?? 0) + 1, turns: [], calls: [] };

    Object.assign(this.calls.get(started.of) ?? {}, { agent });
    this.agentTools.add(this.calls.get(started.of)?.call.name);
    this.agents.set(lane, agent);
    this.latest.delete(lane);
    this.items.push({ kind: "event", seq: started.seq, event: started, within: agent });
  }

  private addWave({ lane: parent, lanes }: EventOf<"wave.started">): void {
    const agent = this.agents.get(parent);
    if (agent) for (const lane of lanes) this.agents.set(lane, agent);
  }

  private open({ seq, lane, request }: EventOf<"model.requested">): void {
    const { purpose, role, title } = request;
    if (role === "turn") this.count += 1;

    const within = this.agents.get(lane);
    const thread = `${within?.started.seq ?? 0}:${threadOf(lane, request)}`;
    const previous = this.threads.get(thread);
    const turn: TurnView = {
      kind: "turn",
      seq,
      lane,
      purpose,
      role,
      title,
      number: this.count,
      within,
      previous,
      retries: [],
      calls: [],
    };

    this.items.push(turn);
    this.turns.push(turn);
    within?.turns.push(turn);
    this.bySeq.set(seq, turn);
    this.latest.set(lane, turn);
    this.threads.set(thread, turn);
  }

  private addCall({ seq, lane, call }: EventOf<"tool.called">): void {
    const turn = this.callers.get(`${lane}:${call.id}`) ?? this.latest.get(lane);
    const within = this.agents.get(lane);
    const view = { seq, lane, call, turn, within, answers: [] };

    this.callers.delete(`${lane}:${call.id}`);
    this.calls.set(seq, view);
    within?.calls.push(view);
    if (turn) turn.calls.push(view);
    else this.items.push({ kind: "call", seq, call: view, within });
  }

  private addNote(event: EventOf<"note">): void {
    const { note, seq } = event;
    const turn = this.latest.get(event.lane);

    if (note.kind === "plan") {
      const within = this.agents.get(event.lane);
      const before = this.plans.get(within);
      if (turn?.role === "planner" && !turn.refusal) turn.plan ??= { seq, before, after: note.plan };

      const steps = setbacks(before, note.plan);
      if (steps.length > 0) this.items.push({ kind: "setback", seq, steps, within });
      this.plans.set(within, note.plan);
    } else if (turn && note.kind === "parsed") {
      turn.parse = note.parse;
    } else if (turn && note.kind === "refused") {
      turn.refusal = { seq, problems: note.problems };
    } else {
      return this.list(event);
    }

    if (turn) this.bySeq.set(seq, turn);
  }

  private follow(event: Extract<JournalEvent, { of: number }>): void {
    const turn = this.bySeq.get(event.of);
    if (turn && event.type === "model.retried") turn.retries.push(event);
    if (turn && (event.type === "model.replied" || event.type === "model.failed")) turn.ending = event;
    if (turn && event.type === "model.replied")
      for (const { id } of event.message.calls) this.callers.set(`${turn.lane}:${id}`, turn);

    const call = this.calls.get(event.of);
    if (!call) return;

    if (event.type === "tool.screened") call.screened = event.outcome;
    if (event.type === "approval.answered" || event.type === "question.answered") call.answers.push(event);
    if (event.type === "tool.finished") call.finished = event;
    call.phase = event.type === "phase.started" ? event : undefined;

    if (event.type === "approval.asked" || event.type === "question.asked")
      this.waits.add(Object.assign(call, { asked: event }));
    else this.waits.delete(call);
  }
}

export function callsIn(item: Item): CallView[] {
  return item.kind === "turn" ? item.calls : item.kind === "call" ? [item.call] : [];
}

export function replyOf({ ending }: TurnView): EventOf<"model.replied"> | undefined {
  return ending?.type === "model.replied" ? ending : undefined;
}

/** The last event of a turn, where the cursor goes when the turn is selected. */
export function endOf(turn: TurnView): number {
  const calls = turn.calls.map((call) => call.finished?.seq ?? call.seq);
  return Math.max(turn.ending?.seq ?? turn.seq, turn.refusal?.seq ?? 0, ...calls);
}
