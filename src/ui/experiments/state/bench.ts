// All that the workbench shows of the open experiment, worked out once for its parts to read.

import { createContext, use, useMemo } from "react";
import type { Plan } from "../../../client/worker";
import { columnsOf, isReserved, namesWantedBy } from "../../../core/cases";
import type { Scenario } from "../../../core/scenario";
import { DEFAULT_LOOP } from "../../../core/settings";
import type { StoredExperiment } from "../../../core/stored-experiment";
import { trialKeys } from "../../../core/trial-keys";
import { namesIn } from "../../../core/variables";
import { identityOf } from "../../../models/kinds";
import { boardOf, type Board } from "../../../views/board";
import { standingsOf, type Standings } from "../../../views/results";
import { differencesOf, type Difference } from "../../../views/variant-differences";
import { useLanguage } from "../../i18n/language";
import { headingOf } from "../../i18n/terms";
import { useBuiltIns } from "../../state/built-ins";
import { connectionsOf, usePreferences } from "../../state/preferences";
import type { Results } from "./results";

export interface Bench extends Plan {
  stored: StoredExperiment;
  /** One of its scenarios has been deleted, so it cannot be run or exported. */
  lacksScenario: boolean;
  isRunning: boolean;
  /** Of the latest result, or -1. */
  latestNumber: number;
  board: Board;
  standings: Standings;
  differences: Difference[];
  /** Of the scenarios. */
  titles: string[];
  /** By variant, the system prompt that it has unless it sets one. There is none where each scenario has its own. */
  inherited: (string | undefined)[];
  /** By variant, the one that it runs with. */
  prompts: (string | undefined)[];
  columns: string[];
  /** The names that the scenarios and the variants would read a column by. */
  wanted: string[];
  /** Whether a variable has a value. It is absent where there are no variables, and braces are text. */
  isKnown?: (name: string) => boolean;
}

/** An experiment with all that had to be loaded for it. */
export interface Loaded extends Results, Pick<Bench, "stored" | "scenarios" | "lacksScenario"> {}

export const BenchContext = createContext<Bench | undefined>(undefined);

export function useBench(): Bench {
  return use(BenchContext) as Bench;
}

export function useBenchOf({ stored, scenarios, lacksScenario, results, isRunning }: Loaded): Bench {
  const { experiment, lineages } = stored;
  const preferences = usePreferences();
  const language = useLanguage();
  const loops = useBuiltIns()?.loops;

  const connections = useMemo(() => connectionsOf(preferences), [preferences]);
  const columns = useMemo(() => columnsOf(experiment.cases ?? []), [experiment.cases]);

  return useMemo(() => {
    const identify = identityOf.bind(null, connections);
    const board = boardOf(experiment, trialKeys(experiment, scenarios, identify, lineages), results);
    const inherited = experiment.variants.map(({ loop }) => {
      const standard = (own: Scenario): string | undefined =>
        loops?.find(({ name }) => name === (loop ?? own.loop ?? DEFAULT_LOOP))?.system;
      return onlyOne(scenarios.map((own) => own.system ?? standard(own)));
    });

    return {
      ...{ stored, experiment, scenarios, connections, lineages, lacksScenario, isRunning, board, inherited, columns },
      prompts: experiment.variants.map(({ system }, index) => system ?? inherited[index]),
      latestNumber: results.at(-1)?.number ?? -1,
      standings: standingsOf(experiment, board.counted),
      differences: differencesOf(experiment, identify),
      titles: scenarios.map((scenario, index) => headingOf(scenario, language).title || `#${index + 1}`),
      wanted: [
        ...new Set([
          ...scenarios.flatMap(namesWantedBy),
          ...namesIn(experiment.variants.map(({ code, ...worded }) => worded)),
        ]),
      ],
      isKnown: knownIn(scenarios, experiment.cases && columns),
    };
  }, [
    stored,
    experiment,
    lineages,
    scenarios,
    lacksScenario,
    connections,
    results,
    isRunning,
    language,
    loops,
    columns,
  ]);
}

function onlyOne(texts: (string | undefined)[]): string | undefined {
  return new Set(texts).size === 1 ? texts[0] : undefined;
}

function knownIn(scenarios: Scenario[], columns: string[] | undefined): Bench["isKnown"] {
  if (!columns && !scenarios.some(({ vars }) => vars)) return undefined;

  return (name) =>
    scenarios.every(({ vars = {} }) => Object.hasOwn(vars, name)) ||
    (columns ?? []).some((column) => !isReserved(column) && column.toLowerCase() === name.toLowerCase());
}
