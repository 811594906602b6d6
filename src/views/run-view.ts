// Everything that the panels read of a run. Each fold dates what it holds, so moving the cursor folds nothing again.

import type { Check } from "../core/checks";
import type { Tree } from "../core/files";
import { MAIN_LANE } from "../core/lanes";
import type { Limits } from "../core/limits";
import type { Plan } from "../core/plan";
import type { Problem } from "../core/problem";
import type { TestReport } from "../core/sandbox";
import type { Stop } from "../core/stop";
import { isError } from "../journal/breakpoints";
import type { Spending } from "../journal/budgets";
import { indexAt, latestAt, type Dated } from "../journal/dated";
import type { EventOf, JournalEvent } from "../journal/events";
import { Ledger } from "../journal/ledger";
import { runPlanIn } from "./plan-changes";
import { SpanFold } from "./spans";
import { replyOf, TurnFold, type TurnView } from "./turns";
import { warningsOf } from "./warnings";

export interface Totals extends Dated {
  steps: number;
  modelCalls: number;
  toolCalls: number;
  input: number;
  output: number;
  cached: number;
  estimated: boolean;
}

/** What a run had spent by some event. */
export interface Figures {
  totals: Totals;
  /** Another agent's run has none. */
  budget?: { spent: Spending; limits: Limits };
  /** Its latest replies came from a server, which may charge for them. */
  isLive: boolean;
}

const NOTHING: Totals = {
  seq: 0,
  steps: 0,
  modelCalls: 0,
  toolCalls: 0,
  input: 0,
  output: 0,
  cached: 0,
  estimated: false,
};

/** Bookkeeping, at which the cursor does not stop. */
const QUIET = new Set([
  "run.adopted",
  "turn.started",
  "inbox.checked",
  "model.withheld",
  "program.started",
  "program.halted",
  "wave.started",
  "phase.finished",
]);

/** The user can go to these as errors, though no breakpoint could pause a run that has stopped. */
function fallsShort(event: JournalEvent): boolean {
  if (event.type === "user.left") return event.problem !== undefined;
  return event.type === "run.checked" && event.checks.some(({ outcome }) => outcome !== "passed");
}

export class RunView extends Ledger {
  readonly turns = new TurnFold();
  readonly spans = new SpanFold();
  readonly moments: JournalEvent[] = [];
  readonly errors: JournalEvent[] = [];
  readonly plans: (Dated & { plan: Plan })[] = [];
  readonly tests: (Dated & { report: TestReport; tree: string })[] = [];
  /** By event, the place in `moments` of the latest. The timeline asks for thousands of these at each move. */
  private readonly momentPlaces: number[] = [];
  private readonly totals = [NOTHING];
  /** By the number of the event at which the run stopped. */
  private readonly warningsByStop = new Map<number, Problem[]>();
  private stopped?: EventOf<"run.stopped">;
  private checked?: EventOf<"run.checked">;

  constructor(events: readonly JournalEvent[] = []) {
    super();
    for (const event of events) this.add(event);
  }

  /** Why the run is not going on, if it has stopped or is waiting for the user. */
  get stop(): Stop | undefined {
    const [wait] = this.turns.waits;
    if (!wait) return this.stopped?.stop;

    return { reason: wait.asked?.type === "approval.asked" ? "approval_required" : "user_input_required" };
  }

  /** There is none once the user has gone on with the run. */
  get latestStop(): EventOf<"run.stopped"> | undefined {
    return this.stopped;
  }

  /** What the stop reason does not say. There are none until the run has stopped. */
  get warnings(): Problem[] {
    return this.stopped ? this.warningsAt(this.stopped) : [];
  }

  /** There are none until the latest stop has been checked. */
  get checks(): Check[] | undefined {
    return this.checked?.checks;
  }

  warningsAt(stopped: EventOf<"run.stopped">): Problem[] {
    const warnings = this.warningsByStop.get(stopped.seq) ?? warningsOf(this.events, stopped);
    this.warningsByStop.set(stopped.seq, warnings);

    return warnings;
  }

  override add(event: JournalEvent): void {
    super.add(event);
    this.turns.add(event);
    this.spans.add(event);
    this.count(event);

    const { seq } = event;
    if (!QUIET.has(event.type)) this.moments.push(event);
    this.momentPlaces.push(this.moments.length - 1);
    if (isError(event) || fallsShort(event)) this.errors.push(event);

    const plan = runPlanIn(event);
    if (plan) this.plans.push({ seq, plan });
    if (event.type === "tool.finished" && event.details?.kind === "tests") this.tests.push({ seq, ...event.details });
    if (event.type === "run.stopped") this.stopped = event;
    if (event.type === "run.checked") this.checked = event;
    if (event.type === "input.queued") this.stopped = this.checked = undefined;
  }

  /** Does now the work that looking at the latest request would otherwise do. */
  readRequests(): void {
    const turn = this.turns.turns.at(-1);
    if (turn) this.requests.at(turn.seq);
  }

  momentAt(seq: number): number {
    return this.momentPlaces[seq] ?? indexAt(this.moments, seq);
  }

  totalsAt(seq: number): Totals {
    return latestAt(this.totals, seq) ?? NOTHING;
  }

  figuresAt(seq: number): Figures {
    const budget = { spent: this.budgets.at(seq).spent, limits: this.settingsAt(seq).limits };

    return {
      totals: this.totalsAt(seq),
      budget: this.importedAt(seq) ? undefined : budget,
      isLive: this.turns.turns.slice(-2).some((turn) => replyOf(turn)?.origin === "live"),
    };
  }

  laneAt(seq: number): string {
    const event = this.events[seq];
    return event && "lane" in event ? event.lane : MAIN_LANE;
  }

  treeAt(seq: number): Tree {
    return this.trees.at(seq, this.laneAt(seq));
  }

  turnAt(seq: number): TurnView | undefined {
    const event = this.events[seq];
    return (event && this.turns.ownerOf(event)) ?? latestAt(this.turns.turns, seq);
  }

  /** The place in `turns.items` of the item that an event is shown in. */
  rowAt(seq: number): number {
    const { items, calls } = this.turns;
    const row = indexAt(items, seq);
    const event = this.events[seq];
    if (!event || items[row]?.seq === seq) return row;

    const owner = this.turns.ownerOf(event) ?? ("of" in event ? calls.get(event.of) : undefined);
    return owner ? indexAt(items, owner.seq) : row;
  }

  private count(event: JournalEvent): void {
    const now = this.totals.at(-1) ?? NOTHING;
    const record = (change: Partial<Totals>): void => void this.totals.push({ ...now, ...change, seq: event.seq });

    if (event.type === "tool.called") record({ toolCalls: now.toolCalls + 1 });
    if (event.type === "model.requested")
      record({ modelCalls: now.modelCalls + 1, steps: now.steps + Number(event.request.role === "turn") });

    if (event.type === "model.replied") {
      const { input, output, cached = 0, estimated } = event.usage;
      record({
        input: now.input + input,
        output: now.output + output,
        cached: now.cached + cached,
        estimated: now.estimated || estimated,
      });
    }
  }
}
