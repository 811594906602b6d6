// Runs the checks on a run: one for each thing that its scenario expects.

import type { Check } from "../../core/checks";
import type { Expectations } from "../../core/expectations";
import type { Problem } from "../../core/problem";
import { isSandboxFault } from "../../core/sandbox-fault";
import { decidingCheck } from "../../core/verdict";
import { requireVariables } from "../../engine/variables";
import type { JournalEvent } from "../../journal/events";
import { handoverOf } from "../../journal/start";
import { reportOf } from "../../views/report";
import { RunView } from "../../views/run-view";
import type { Services } from "../services";
import { checkEquals, checkPatterns } from "./answer";
import { checkCode } from "./code";
import { checkBudgets, checkCalled, checkNotCalled, checkOrder, checkSandbox, checkStop } from "./conduct";
import type { Examination } from "./examination";
import { checkJson, checkOutput } from "./json";
import { checkRubrics } from "./judge";
import { checkTests } from "./tests";
import { checkAnswerTexts, checkFiles } from "./texts";
import { checkUser } from "./user";
import { checkBlanks } from "./variables";

/** In the order in which their checks are listed, so the first that fails is the likeliest cause of the rest. */
const CHECKERS: ((examination: Examination) => Check[] | Promise<Check[]>)[] = [
  checkUser,
  checkStop,
  checkOutput,
  checkAnswerTexts,
  checkEquals,
  checkPatterns,
  checkJson,
  checkCalled,
  checkOrder,
  checkNotCalled,
  checkBudgets,
  checkFiles,
  checkTests,
  checkCode,
  checkRubrics,
];

export interface Assessment {
  /** How the run falls short, with the deciding cause first. It passes only if there are none. */
  failures: Problem[];
  /** What a pass would not say. */
  warnings: Problem[];
}

/** Whether the run's journal is to hold its checks. One that waits or was cancelled has not had its say. */
export function isCheckable(view: RunView): boolean {
  const { expect, output } = view.scenarioAt(view.last);
  const hasEnded = view.latestStop !== undefined && view.latestStop.stop.reason !== "cancelled";

  return hasEnded && (expect ?? output) !== undefined;
}

/** It never rejects. What the signal cuts short is of no worth, and the caller should drop it. */
export async function runChecks(
  view: RunView,
  services: Services,
  signal = new AbortController().signal,
): Promise<Check[]> {
  const { expect = {}, vars } = view.scenarioAt(view.last);
  const examination = { view, report: reportOf(view), expect, vars, services, signal };

  // After a sandbox has broken, every other check would blame the agent for it. And a blank leaves no verdict to reach.
  const faults = [...checkSandbox(examination), ...checkBlanks(examination)];
  if (faults.length > 0) return faults;

  const checks: Check[] = [];
  for (const checker of CHECKERS) checks.push(...(await checker(examination)));
  return checks;
}

/** Those in the journal, if it has them. It has none for a run that waits on the user, or that expects nothing. */
export async function checksOf(view: RunView, services: Services, signal?: AbortSignal): Promise<Check[]> {
  return view.checks ?? runChecks(view, services, signal);
}

/** The same run under other expectations. The agent is not called. */
export async function recheck(
  events: readonly JournalEvent[],
  expect: Expectations | undefined,
  services: Services,
  signal?: AbortSignal,
): Promise<RunView> {
  const view = new RunView(expecting(expect, events));
  requireVariables(view.scenarioAt(view.last));
  if (!isCheckable(view) && !view.checks) return view;

  const checks = await runChecks(view, services, signal);
  if (!signal?.aborted) view.add({ seq: view.last + 1, at: view.events.at(-1)?.at ?? 0, type: "run.checked", checks });
  return view;
}

/** Only the checks at the journal's end can be dropped, since events refer to each other by their places. */
function expecting(expect: Expectations | undefined, events: readonly JournalEvent[]): JournalEvent[] {
  const handover = handoverOf(events);
  const { expect: old, ...scenario } = handover.scenario;
  const kept = events.slice(0, events.findLastIndex(({ type }) => type !== "run.checked") + 1);

  return kept.with(handover.seq, { ...handover, scenario: { ...scenario, ...(expect && { expect }) } });
}

export function assessmentOf(view: RunView, checks: readonly Check[]): Assessment {
  const ranked = new Set([decidingCheck(checks), ...checks]);

  return {
    failures: [...ranked].flatMap((check) => check?.problem ?? []),
    warnings: [
      ...view.warnings.filter((each) => !isSandboxFault(each)),
      ...checks.flatMap((each) => each.warnings ?? []),
    ],
  };
}
