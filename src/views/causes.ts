// Groups an experiment's runs by what went wrong in them.

import type { Experiment, TrialResult } from "../core/experiment";
import type { Problem } from "../core/problem";
import { trialAt } from "../core/trials";
import { decidingCheck } from "../core/verdict";
import { problem as viewProblem } from "./problems";

export interface Cause {
  /** True of every run that is counted. */
  problem: Problem;
  /** Where the runs differ in why they missed one check, the reason that `problem` quotes. */
  first?: Problem;
  count: number;
  unreached: boolean;
  variants: string[];
}

interface Finding {
  trial: TrialResult;
  problem: Problem;
}

type Group = [Finding, ...Finding[]];

const MOST_CAUSES_A_CHECK = 5;
const MOST_EXAMPLES = 3;
const LONGEST_EXAMPLE = 60;

export function causesOf(
  experiment: Experiment,
  trials: readonly TrialResult[],
  problemsOf: (trial: TrialResult) => Problem[],
): Cause[] {
  const findings = trials.flatMap((trial) => problemsOf(trial).map((problem) => ({ trial, problem }))).sort(byIndex);
  const byCheck = grouped(findings, (finding) => checkBehind(experiment, finding));
  const scattered = new Map([...byCheck].filter(([check, group]) => check && isScattered(group)));

  const rest = [...byCheck].flatMap(([check, group]) => (scattered.has(check) ? [] : group));
  const alike = grouped(rest.sort(byIndex), ({ trial, problem }) => `${trial.outcome} ${keyOf(problem)}`);

  return [
    ...[...scattered.values()].map((group) => ({
      ...causeOf(experiment, group, exampleOf(group)),
      first: group[0].problem,
    })),
    ...[...alike.values()].map((group) => causeOf(experiment, group, standingFor(group))),
  ].sort((a, b) => b.count - a.count);
}

const byIndex = (a: Finding, b: Finding): number => a.trial.index - b.trial.index;

function grouped(findings: Finding[], keyFor: (finding: Finding) => string): Map<string, Group> {
  const groups = new Map<string, Group>();

  for (const finding of findings) {
    const key = keyFor(finding);
    const group = groups.get(key);
    if (group) group.push(finding);
    else groups.set(key, [finding]);
  }

  return groups;
}

function causeOf(experiment: Experiment, group: Group, problem: Problem): Cause {
  const names = group.map(({ trial }) => experiment.variants[trialAt(experiment, trial.index).variant]?.name ?? "");
  return {
    problem,
    count: group.length,
    unreached: group[0].trial.outcome === "unreached",
    variants: [...new Set(names)],
  };
}

/** Names one check of one scenario, whichever case it was filled from. It is empty for any other cause. */
function checkBehind(experiment: Experiment, { trial, problem }: Finding): string {
  const { checks = [], index } = trial;
  const deciding = decidingCheck(checks);
  if (deciding?.problem?.code !== problem.code || isStop(problem)) return "";

  const place = checks.filter(({ kind }) => kind === deciding.kind).indexOf(deciding);
  return `${trial.outcome} ${trialAt(experiment, index).scenario} ${deciding.kind} ${place}`;
}

/** Where each case expects something else, or a judge words each reason anew, there would be a cause for every run. */
function isScattered(group: Group): boolean {
  const keys = new Set<string>();
  return group.some(({ problem }) => keys.add(keyOf(problem)).size > MOST_CAUSES_A_CHECK);
}

function exampleOf([{ trial, problem }]: Group): Problem {
  return viewProblem("check_missed_variously", {
    kind: decidingCheck(trial.checks ?? [])?.kind ?? "",
    reason: problem.message,
  });
}

function keyOf(problem: Problem): string {
  const observed = observedIn(problem);
  const names = Object.keys(problem.params).filter((name) => name !== observed);

  return JSON.stringify([problem.code, ...names.sort().map((name) => problem.params[name])]);
}

/** Runs that miss one expectation have one cause, whatever each did instead. A stop reason is a cause in itself. */
function observedIn(problem: Problem): string | undefined {
  return isStop(problem) ? undefined : ["actual", "report"].find((name) => name in problem.params);
}

function isStop({ code }: Problem): boolean {
  return /_(stop|completion)$/.test(code);
}

function standingFor(group: Group): Problem {
  const [{ problem }] = group;
  const name = observedIn(problem);
  const observed = name ? [...new Set(group.map((each) => String(each.problem.params[name])))] : [];
  if (observed.length < 2) return problem;

  const examples = [...new Set(observed.map((text) => text.slice(0, LONGEST_EXAMPLE * 2)).map(brief))];
  return withObserved(
    problem,
    [...examples.slice(0, MOST_EXAMPLES), ...(examples.length > MOST_EXAMPLES ? ["…"] : [])].join(" | "),
  );
}

function brief(text: string): string {
  const letters = [...text.replace(/\s+/g, " ")];
  return letters.length > LONGEST_EXAMPLE ? `${letters.slice(0, LONGEST_EXAMPLE).join("")}…` : letters.join("");
}

function withObserved(problem: Problem, observed: string): Problem {
  const name = observedIn(problem);
  if (!name) return problem;

  const { code, params, message } = problem;
  const before = String(params[name]);
  const at = message.lastIndexOf(before);

  return {
    code,
    params: { ...params, [name]: observed },
    message: message.slice(0, at) + observed + message.slice(at + before.length),
  };
}
