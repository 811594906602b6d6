// What each lane has spent of its steps and tool calls, and has left, at each point of a journal.

import { laneWithin, MAIN_LANE } from "../core/lanes";
import type { Limits } from "../core/limits";
import { LaneHistory } from "./dated";
import type { EventOf, JournalEvent } from "./events";

export interface Spending {
  steps: number;
  calls: number;
}

interface Account {
  /** Since the run was last continued, or the lane's wave began. It includes what the lane's own lanes spent. */
  spent: Spending;
  /** A lane in a wave gets a share of its parent's budget when the wave starts. */
  share?: Spending;
  parent?: string;
  /** A sub-agent's lane has what its parent has left, less the calls that the parent's batch still needs. */
  reserved?: number;
}

export interface Budget extends Pick<Account, "spent" | "share"> {
  left: Spending;
}

const UNSPENT: Account = { spent: { steps: 0, calls: 0 } };

/** A batch that does not fit the budget is refused whole, and costs nothing. */
const OVER_BUDGET = ["max_tool_calls", "lane_max_tool_calls"];

export class BudgetFold {
  private readonly accounts = new LaneHistory<Account>();
  private isStopped = false;

  constructor(private readonly limitsAt: (seq: number) => Limits) {}

  at(seq: number, lane = MAIN_LANE): Budget {
    const { spent, share, parent, reserved } = this.accountAt(seq, lane);
    if (reserved !== undefined) {
      const { left, ...ofParent } = this.at(seq, parent);
      return { ...ofParent, spent, left: { ...left, calls: Math.max(0, left.calls - reserved) } };
    }

    const { maxSteps, maxToolCalls } = this.limitsAt(seq);
    const { steps, calls } = share ?? { steps: maxSteps, calls: maxToolCalls };

    return { spent, share, left: { steps: Math.max(0, steps - spent.steps), calls: Math.max(0, calls - spent.calls) } };
  }

  add(event: JournalEvent): void {
    switch (event.type) {
      case "model.requested":
        if (event.request.role === "turn") this.spend(event.seq, event.lane, "steps");
        return;
      case "tool.finished":
        if (!OVER_BUDGET.includes(event.problem?.code ?? "")) this.spend(event.seq, event.lane, "calls");
        return;
      case "wave.started":
        return this.divide(event);
      case "agent.started": {
        const { seq, lane: parent, name, reserved } = event;
        return this.accounts.set(seq, laneWithin(parent, name), { ...UNSPENT, parent, reserved });
      }
      case "run.stopped":
        this.isStopped = true;
        return;
      case "input.queued":
        if (this.isStopped) this.accounts.set(event.seq, MAIN_LANE, UNSPENT);
        this.isStopped = false;
        return;
      default:
    }
  }

  private spend(seq: number, lane: string, what: keyof Spending): void {
    const account = this.accountAt(seq, lane);
    const spent = { steps: account.spent.steps, calls: account.spent.calls };
    spent[what] += 1;

    this.accounts.set(seq, lane, { ...account, spent });
    if (account.parent !== undefined) this.spend(seq, account.parent, what);
  }

  /** Earlier lanes get what does not divide evenly. */
  private divide({ seq, lane: parent, lanes }: EventOf<"wave.started">): void {
    const { steps, calls } = this.at(seq, parent).left;

    for (const [index, lane] of lanes.entries()) {
      const portion = (all: number): number => Math.floor(all / lanes.length) + (index < all % lanes.length ? 1 : 0);
      this.accounts.set(seq, lane, { ...UNSPENT, parent, share: { steps: portion(steps), calls: portion(calls) } });
    }
  }

  private accountAt(seq: number, lane: string): Account {
    return this.accounts.at(seq, lane)?.value ?? UNSPENT;
  }
}
