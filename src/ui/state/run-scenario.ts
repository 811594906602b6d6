// The scenario that a run goes on with. For an import, that is the one which a fork of it would be given.

import { useEffect, useState } from "react";
import type { Scenario } from "../../core/scenario";
import type { RunView } from "../../views/run-view";
import { withoutImportedKeys } from "../../views/user-script";
import { reportFailure } from "./failure";

/** An outside agent's run grows, so each scenario is kept with the event that it was made at. */
const ofImports = new WeakMap<RunView, { last: number; scenario: Scenario }>();

export async function scenarioOf(view: RunView): Promise<Scenario> {
  if (!view.importedAt(view.last)) return withoutImportedKeys(view, view.scenarioAt(view.last));

  const known = ofImports.get(view);
  if (known?.last === view.last) return known.scenario;

  const scenario = (await import("../../views/runnable-scenario")).runnableScenario(view);
  ofImports.set(view, { last: view.last, scenario });
  return scenario;
}

/** Gives the scenario at an event. It is not there until an import's has been made. */
export function useScenarioAt(view: RunView | undefined): ((seq: number) => Scenario) | undefined {
  const [made, setMade] = useState<{ view: RunView; scenario: Scenario }>();
  const isImport = view?.importedAt(view.last) !== undefined;

  useEffect(() => {
    if (view && isImport) scenarioOf(view).then((scenario) => setMade({ view, scenario }), reportFailure);
  }, [view, isImport, view?.last]);

  if (view && !isImport) return (seq) => view.scenarioAt(seq);
  return made && made.view === view ? () => made.scenario : undefined;
}
