// Folds a journal into the timeline's spans. Work that overlaps goes on separate tracks of its row.

import { SUMMARISE } from "../core/compaction";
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
  kind: "step" | "turn" | "tool" | "hook" | "wait" | "boot" | "install" | "call" | Mark;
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
  /** By the lane of a sub-agent, the highest track that its spans may take. */
  private readonly firstTracks = new Map<string, number>();
  private turns = 0;
  /** That of the event which is being added, if a sub-agent made it. */
  private firstTrack?: number;

  add(event: JournalEvent): void {
    const { seq } = event;
    const verdict = isError(event) ? "failed" : "passed";
    this.firstTrack = "lane" in event ? this.firstTracks.get(event.lane) : undefined;

    switch (event.type) {
      case "model.requested": {
        const { purpose, role, title = purpose } = event.request;
        const row = role === "planner" || purpose === SUMMARISE.purpose ? "harness" : "model";
        if (role !== "turn") return this.start(`${seq}`, { seq, row, kind: "call", title });

        const label = `${++this.turns} ${this.firstTrack === undefined ? event.lane : ""}`.trim();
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
      case "wave.started":
        for (const lane of event.lanes) if (this.firstTrack !== undefined) this.firstTracks.set(lane, this.firstTrack);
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

  /** Its work goes under the span of its call. */
  private startAgent({ of, lane, name }: EventOf<"agent.started">): void {
    const track = this.tracks.agent.findIndex((spans) => spans.at(-1)?.seq === of);
    this.firstTracks.set(laneWithin(lane, name), track + 1);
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
    const first = span.row === "user" ? undefined : this.firstTrack;
    if (first !== undefined) Object.assign(span, { row: "agent", like: span.row });

    const tracks = this.tracks[span.row];
    const free = tracks.find((track, index) => index >= (first ?? 0) && (track.at(-1)?.end ?? Infinity) <= span.seq);

    if (free) free.push(span);
    else tracks.push([span]);
    this.count += 1;
  }
}

function statusOf({ reason }: Stop): Span["status"] {
  const status = STATUS_OF[reason];
  return status === "completed" ? "passed" : status === "failed" ? "failed" : "blocked";
}
