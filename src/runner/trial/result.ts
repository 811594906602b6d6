// What an experiment keeps of a run that has been checked.

import type { Check, Consultation } from "../../core/checks";
import { costOf, type Prices } from "../../core/connection";
import type { TrialResult, Variant } from "../../core/experiment";
import { decidingCheck } from "../../core/verdict";
import type { JournalEvent } from "../../journal/events";
import { reportOf } from "../../views/report";
import type { RunView } from "../../views/run-view";
import { assessmentOf } from "../checks/assess";
import { faultIn } from "./faults";

export interface Judged {
  view: RunView;
  checks: Check[];
  variant: Variant;
  prices: Partial<Record<"agent" | "planner", Prices>>;
}

export function resultOf(judged: Judged): Omit<TrialResult, "index"> {
  const { view, checks } = judged;
  const { answer, toolCalls, steps, tokens } = reportOf(view);
  const asides = [...view.events.flatMap(userConsultations), ...checks.map(({ asked }) => asked)];
  const asideTokens = asides.reduce((sum, asked) => sum + (asked?.tokens ?? 0), 0);

  return {
    ...outcomeOf(judged),
    answer,
    calls: toolCalls.map(({ name }) => name),
    checks: checks.map(({ asked, ...check }) => check),
    steps,
    tokens: tokens.input + tokens.output,
    ...(asideTokens > 0 && { asideTokens }),
    estimated: tokens.estimated,
    ms: view.events.at(-1)?.at ?? 0,
    cost: costIn(judged),
  };
}

function outcomeOf({ view, checks, variant }: Judged): Pick<TrialResult, "outcome" | "cause" | "warnings"> {
  const fault = faultIn(view, variant);
  if (fault) return fault;

  const deciding = decidingCheck(checks);
  if (deciding) return { outcome: deciding.outcome === "failed" ? "failed" : "unreached", cause: deciding.problem };

  const { warnings } = assessmentOf(view, checks);
  return { outcome: "passed", ...(warnings.length > 0 && { warnings }) };
}

function userConsultations(event: JournalEvent): (Consultation | undefined)[] {
  return event.type === "input.queued" || event.type === "user.left" ? [event.asked] : [];
}

/** A planner on another connection has other prices. A cost with a part missing would mislead, so there is then none. */
function costIn({ view, prices }: Judged): number | undefined {
  let total = costOf({ input: 0, output: 0 }, prices.agent);

  for (const { role, ending } of view.turns.turns) {
    if (ending?.type !== "model.replied") continue;

    const cost = costOf(ending.usage, role === "planner" ? prices.planner : prices.agent);
    total = total === undefined || cost === undefined ? undefined : total + cost;
  }

  return total;
}
