// The scenario that a run goes on with. For an import, that is the one which a fork of it would be given.

import { useEffect, useState } from "react";
import type { Scenario } from "../../core/scenario";
import type { RunView } from "../../views/run-view";
import { withoutImportedKeys } from "../../views/user-script";
import { reportFailure } from "./failure";

const ofImports = new WeakMap<RunView, Scenario>();

export async function scenarioOf(view: RunView): Promise<Scenario> {
  if (!view.importedAt(view.last)) return withoutImportedKeys(view, view.scenarioAt(view.last));

  const scenario = ofImports.get(view) ?? (await import("../../views/runnable-scenario")).runnableScenario(view);
  ofImports.set(view, scenario);
  return scenario;
}

/** Gives the scenario at an event. It is not there until an import's has been made. */
export function useScenarioAt(view: RunView | undefined): ((seq: number) => Scenario) | undefined {
  const [made, setMade] = useState<{ view: RunView; scenario: Scenario }>();
  const isImport = view?.importedAt(view.last) !== undefined;

  useEffect(() => {
    if (view && isImport) scenarioOf(view).then((scenario) => setMade({ view, scenario }), reportFailure);
  }, [view, isImport]);

  if (view && !isImport) return (seq) => view.scenarioAt(seq);
  return made && made.view === view ? () => made.scenario : undefined;
}
