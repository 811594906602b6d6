// Names each of an experiment's runs by all that could change its result, so that only what changed runs again and no
// result is taken for another setup's.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { isReserved, type Case } from "./cases";
import type { Experiment, Seat, TrialKeys, Variant } from "./experiment";
import { canonical } from "./json";
import type { Scenario } from "./scenario";
import { rowAt, scenarioLabel, seatsOf, trialAt } from "./trials";

const DIGITS = 20;

/** Everything about the model in a seat that could change its replies. */
export type Identify = (seat: Seat) => unknown;

/** What the page files a variant's results under. */
export interface Lineage {
  /** It outlasts the variant's name, and no later variant of that name has it. */
  id: string;
  /** It goes up when the variant is run afresh. A result stands for its own generation alone. */
  generation?: number;
}

interface CaseKeys {
  vars: string;
  expected: string;
  isJudged: boolean;
}

/** Gives the keys of the trial at any index. */
export function trialKeys(
  experiment: Experiment,
  scenarios: readonly Scenario[],
  identify: Identify,
  lineages: readonly Lineage[] = [],
): (index: number) => TrialKeys {
  const { variants } = experiment;
  const cases = (experiment.cases ?? [{}]).map(keysOfCase);
  const rows = toldApart(cases.map(({ vars }) => vars));
  const labels = toldApart(scenarios.map((_, index) => digest(scenarioLabel(experiment, index))));
  const judge = digest(identify(experiment.judge ?? {}));

  const setups = toldApart(
    scenarios.flatMap((scenario) =>
      variants.map((variant, place) => setupOf(experiment, scenario, variant, identify, lineages[place])),
    ),
  );

  return (index) => {
    const { variant, row, repeat } = trialAt(experiment, index);
    const place = rowAt(experiment, row);
    const scenario = scenarios[place.scenario] as Scenario;
    const { expected, isJudged } = cases[place.case] as CaseKeys;
    const setup = setups[place.scenario * variants.length + variant] as string;
    const { checks } = keysOfScenario(scenario);

    return {
      variant: lineages[variant]?.id ?? variants[variant]?.name ?? "",
      row: [labels[place.scenario], rows[place.case], repeat].join("."),
      run: [setup, rows[place.case], repeat].join("."),
      checks: [checks, expected, isJudged || scenario.expect?.rubric ? judge : ""].join("."),
      setup: [setup, checks].join("."),
    };
  };
}

function setupOf(
  experiment: Experiment,
  scenario: Scenario,
  variant: Variant,
  identify: Identify,
  lineage?: Lineage,
): string {
  const { agent, planner, user } = seatsOf(experiment, variant);
  const { loop, code, system = scenario.system, prompts, limits, reflect, descriptions } = variant;
  const isSimulated = scenario.user?.some(({ simulate }) => simulate !== undefined);
  const hasCases = experiment.cases !== undefined;

  return digest([
    keysOfScenario(scenario).run,
    { loop, code, system, prompts, limits, reflect, descriptions, hasCases, generation: lineage?.generation },
    [agent, planner, isSimulated ? user : undefined].map((seat) => seat && identify(seat)),
  ]);
}

const keysOfScenario = memoised(({ title, description, zh, system, expect, ...rest }: Scenario) => ({
  run: digest(rest),
  checks: digest(expect ?? {}),
}));

const keysOfCase = memoised((row: Case): CaseKeys => {
  const entries = Object.entries(row);
  const reserved = entries.filter(([column, value]) => isReserved(column) && value !== "");

  return {
    vars: digest(Object.fromEntries(entries.filter(([column]) => !isReserved(column)))),
    expected: reserved.length > 0 ? digest(Object.fromEntries(reserved)) : "",
    isJudged: /rubric|grade/i.test(canonical(reserved)),
  };
});

/** Two rows or two variants that are alike are still two samples, and must not share one result. */
function toldApart(keys: string[]): string[] {
  const seen = new Map<string, number>();

  return keys.map((key) => {
    const earlier = seen.get(key) ?? 0;
    seen.set(key, earlier + 1);
    return earlier === 0 ? key : `${key}-${earlier}`;
  });
}

function digest(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(canonical(value)))).slice(0, DIGITS);
}

/** An edit replaces one object and leaves the others, so typing in a prompt hashes no case again. */
function memoised<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();

  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as Value;
  };
}
