// Folds a journal into the timeline's spans. Work that overlaps goes on separate tracks of its row.

import { laneWithin } from "../core/lanes";
import type { Plan } from "../core/plan";
import { STATUS_OF, type Stop } from "../core/stop";
import { verdictOf } from "../core/verdict";
import type { Words } from "../core/words";
import { isError } from "../journal/breakpoints";
import type { EventOf, JournalEvent } from "../journal/events";
import { runPlanIn } from "./plan-changes";

export const ROWS = ["step", "harness", "model", "tool", "agent", "user"] as const;
export type Row = (typeof ROWS)[number];

/** What takes no time. */
type Mark = "input" | "simulated" | "left" | "retry" | "refused" | "checks";

export interface Span {
  /** The event that opened it. */
  seq: number;
  end?: number;
  row: Row;
  /** A sub-agent's work is drawn under it, in the colour of the row that it would otherwise be in. */
  like?: Row;
  /** What it is, in a word that the page translates. */
  kind: "step" | "agent" | "turn" | "tool" | "hook" | "wait" | "boot" | "install" | "call" | Mark;
  /** What to call a model call that is no turn. */
  title?: Words;
  label?: string;
  status: "started" | "passed" | "failed" | "blocked";
}

export class SpanFold {
  /** Each track is in order and has no overlaps, so what is in view can be found by bisection. */
  readonly tracks: Record<Row, Span[][]> = { step: [], harness: [], model: [], tool: [], agent: [], user: [] };
  count = 0;
  private readonly open = new Map<string, Span>();
  /** By lane, the span of the sub-agent that is at work there. */
  private readonly agents = new Map<string, Span>();
  private readonly trackOf = new Map<Span, number>();
  private turns = 0;
  /** The sub-agent, if any, that made the event which is being added. */
  private within?: Span;

  add(event: JournalEvent): void {
    const { seq } = event;
    const verdict = isError(event) ? "failed" : "passed";
    this.within = "lane" in event ? this.agents.get(event.lane) : undefined;

    switch (event.type) {
      case "model.requested": {
        const { purpose, role, title = purpose } = event.request;
        const row = role === "planner" ? "harness" : "model";
        if (role !== "turn") return this.start(`${seq}`, { seq, row, kind: "call", title });

        const label = `${++this.turns} ${this.within ? "" : event.lane}`.trim();
        return this.start(`${seq}`, { seq, row, kind: "turn", label });
      }
      case "model.replied":
        return this.finish(`${event.of}`, seq, "passed");
      case "model.failed":
        return this.finish(`${event.of}`, seq, statusOf(event.stop));
      case "model.retried":
        return this.mark({ seq, row: "harness", kind: "retry", label: `${event.attempt}`, status: "failed" });
      case "tool.called":
        return this.start(`${seq}`, { seq, row: "tool", kind: "tool", label: event.call.name });
      case "tool.finished":
        this.finish(`wait:${event.of}`, seq, "blocked");
        return this.finish(`${event.of}`, seq, event.problem?.code === "cancelled" ? "blocked" : verdict);
      case "agent.started":
        return this.startAgent(event);
      case "agent.stopped":
        return this.finish(`agent:${event.lane}`, seq, statusOf(event.stop));
      case "wave.started":
        for (const lane of event.lanes) if (this.within) this.agents.set(lane, this.within);
        return;
      case "phase.started":
        return this.start(`phase:${event.of}`, { seq, row: "tool", kind: event.phase });
      case "phase.finished":
        return this.finish(`phase:${event.of}`, seq, event.ok ? "passed" : "failed");
      case "approval.asked":
      case "question.asked":
        return this.start(`wait:${event.of}`, { seq, row: "user", kind: "wait" }, "blocked");
      case "approval.answered":
      case "question.answered":
        return this.finish(`wait:${event.of}`, seq, "passed");
      case "hook.ran":
      case "tool.screened":
        return this.mark({ seq, row: "harness", kind: "hook", label: event.outcome.name, status: verdict });
      case "turn.started":
        // In a transcript, a call may never get its result.
        for (const [key, span] of this.open) if (span.kind === "tool" && !event.lane) this.finish(key, seq, "blocked");
        return;
      case "input.queued":
        return this.mark({ seq, row: "user", kind: event.asked ? "simulated" : "input", status: "passed" });
      case "user.left":
        return this.mark({ seq, row: "user", kind: "left", status: event.problem ? "failed" : "passed" });
      case "run.checked": {
        const { outcome, passed, total } = verdictOf(event.checks);
        const status = outcome === "unjudged" ? "blocked" : outcome;
        return this.mark({ seq, row: "harness", kind: "checks", label: `${passed}/${total}`, status });
      }
      case "note":
        if (event.note.kind === "refused") this.mark({ seq, row: "harness", kind: "refused", status: "blocked" });
        return this.followPlan(runPlanIn(event), seq);
      case "run.stopped":
        for (const key of this.open.keys()) this.finish(key, seq, statusOf(event.stop));
        return;
      default:
    }
  }

  private startAgent({ seq, lane: caller, name }: EventOf<"agent.started">): void {
    const lane = laneWithin(caller, name);
    this.start(`agent:${lane}`, { seq, row: "agent", kind: "agent", label: name });
    this.agents.set(lane, this.open.get(`agent:${lane}`) as Span);
  }

  private followPlan(plan: Plan | undefined, seq: number): void {
    if (!plan) return;

    const { steps } = plan;
    for (const key of [...this.open.keys()].filter((each) => each.startsWith("step:"))) {
      const status = steps.find(({ id }) => `step:${id}` === key)?.status;
      if (status !== "active")
        this.finish(key, seq, status === "done" ? "passed" : status === "failed" ? status : "blocked");
    }

    for (const { id, title, status } of steps) {
      if (status === "active" && !this.open.has(`step:${id}`))
        this.start(`step:${id}`, { seq, row: "step", kind: "step", label: title });
    }
  }

  private start(key: string, opening: Omit<Span, "status">, status: Span["status"] = "started"): void {
    const span = { ...opening, status };
    this.open.set(key, span);
    this.place(span);
  }

  private mark(span: Span): void {
    this.place({ ...span, end: span.seq });
  }

  private finish(key: string, end: number, status: Span["status"]): void {
    Object.assign(this.open.get(key) ?? {}, { end, status });
    this.open.delete(key);
  }

  private place(span: Span): void {
    const within = span.row === "user" ? undefined : this.within;
    if (within) Object.assign(span, { row: "agent", like: span.row });

    const tracks = this.tracks[span.row];
    const first = within ? (this.trackOf.get(within) ?? 0) + 1 : 0;
    const free = tracks.findIndex((track, index) => index >= first && (track.at(-1)?.end ?? Infinity) <= span.seq);
    const index = free < 0 ? tracks.length : free;

    (tracks[index] ??= []).push(span);
    if (span.kind === "agent") this.trackOf.set(span, index);
    this.count += 1;
  }
}

function statusOf({ reason }: Stop): Span["status"] {
  const status = STATUS_OF[reason];
  return status === "completed" ? "passed" : status === "failed" ? "failed" : "blocked";
}
