// One experiment on one screen: its variants as columns, its cases as rows, and the answers side by side.

import { useEffect, type ReactNode } from "react";
import type { Scenario } from "../../core/scenario";
import type { StoredExperiment } from "../../core/stored-experiment";
import { OpenDialog } from "./dialogs/OpenDialog";
import { Grid } from "./grid/Grid";
import { Notices } from "./Notices";
import { BenchContext, useBenchOf } from "./state/bench";
import { receiveTables } from "./state/case-files";
import type { Results } from "./state/results";
import { Toolbar } from "./Toolbar";

interface WorkbenchProps {
  stored: StoredExperiment;
  scenarios: Scenario[];
  /** The names of the scenarios that have been deleted. */
  missing: string[];
  results: Results;
}

export function Workbench({ stored, scenarios, missing, results }: WorkbenchProps): ReactNode {
  const bench = useBenchOf(stored, scenarios, results);

  useEffect(() => {
    receiveTables(bench);
    return () => receiveTables(undefined);
  }, [bench]);

  return (
    <BenchContext value={bench}>
      <div className="flex h-full min-h-160 flex-col gap-2 p-2">
        <Toolbar />
        <Notices missing={missing} />
        <Grid />
      </div>
      <OpenDialog />
    </BenchContext>
  );
}
