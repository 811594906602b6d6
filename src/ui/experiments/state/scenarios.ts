// An experiment's scenarios, as the user has edited them in the Playground and adjusted them here.

import { useEffect, useMemo } from "react";
import { varsOf, type Case } from "../../../core/cases";
import type { Scenario } from "../../../core/scenario";
import { withFields, type StoredExperiment } from "../../../core/stored-experiment";
import { scenarioNamed } from "../../state/draft";
import { draftChanges } from "../../state/kept-draft";
import { keepPreviousData, useQuery } from "../../state/queries";

interface Resolved {
  /** Absent until they are loaded. One that has been deleted has an empty task. */
  scenarios?: Scenario[];
  lacksScenario: boolean;
  error: unknown;
}

export function useScenarios({ experiment, adjustments }: StoredExperiment): Resolved {
  const { scenarios: entries, cases } = experiment;
  const names = entries.filter((entry) => typeof entry === "string");

  const { data, error, refetch } = useQuery({
    queryKey: ["named scenarios", names],
    queryFn: async () =>
      new Map(await Promise.all(names.map(async (name) => [name, await scenarioNamed(name)] as const))),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  useEffect(() => {
    const listening = new AbortController();
    draftChanges.addEventListener("message", () => void refetch(), listening);
    return () => listening.abort();
  }, [refetch]);

  const scenarios = useMemo(() => {
    const resolve = (entry: string | Scenario): Scenario =>
      typeof entry === "string" ? withFields(data?.get(entry) ?? { task: "" }, adjustments?.[entry] ?? {}) : entry;

    return data && entries.map((entry) => withoutReplacedVars(resolve(entry), cases));
  }, [data, entries, adjustments, cases]);

  return { scenarios, error, lacksScenario: names.some((name) => data?.has(name) && !data.get(name)) };
}

/** A value that every case replaces reaches no run, so trying another in the Playground must outdate no result. */
function withoutReplacedVars(scenario: Scenario, cases: Case[] | undefined): Scenario {
  const { vars } = scenario;
  if (!vars || !cases?.length) return scenario;

  const rows = cases.map((row) => varsOf(row, Object.keys(vars)));
  const needed = Object.entries(vars).filter(([name]) => !rows.every((row) => Object.hasOwn(row, name)));

  return withFields(scenario, { vars: needed.length > 0 ? Object.fromEntries(needed) : undefined });
}
