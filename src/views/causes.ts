// Groups an experiment's runs by what went wrong in them.

import type { Experiment, TrialResult } from "../core/experiment";
import type { Problem } from "../core/problem";
import { trialAt } from "../core/trials";

export interface Cause {
  /** True of every run that is counted. */
  problem: Problem;
  count: number;
  unreached: boolean;
  variants: string[];
}

interface Finding {
  trial: TrialResult;
  problem: Problem;
}

const MOST_EXAMPLES = 3;
const LONGEST_EXAMPLE = 60;

export function causesOf(
  experiment: Experiment,
  trials: readonly TrialResult[],
  problemsOf: (trial: TrialResult) => Problem[],
): Cause[] {
  const groups = new Map<string, [Finding, ...Finding[]]>();

  for (const trial of trials) {
    for (const problem of problemsOf(trial)) {
      const key = `${trial.outcome} ${keyOf(problem)}`;
      const group = groups.get(key);
      if (group) group.push({ trial, problem });
      else groups.set(key, [{ trial, problem }]);
    }
  }

  const nameOf = ({ trial }: Finding): string =>
    experiment.variants[trialAt(experiment, trial.index).variant]?.name ?? "";
  const causes = [...groups.values()].map((group) => ({
    problem: standingFor(group),
    count: group.length,
    unreached: group[0].trial.outcome === "unreached",
    variants: [...new Set(group.map(nameOf))],
  }));

  return causes.sort((a, b) => b.count - a.count);
}

function keyOf(problem: Problem): string {
  const observed = observedIn(problem);
  const names = Object.keys(problem.params).filter((name) => name !== observed);

  return JSON.stringify([problem.code, ...names.sort().map((name) => problem.params[name])]);
}

/** Runs that miss one expectation have one cause, whatever each did instead. A stop reason is a cause in itself. */
function observedIn({ code, params }: Problem): string | undefined {
  return /_(stop|completion)$/.test(code) ? undefined : ["actual", "report"].find((name) => name in params);
}

function standingFor(group: [Finding, ...Finding[]]): Problem {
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
