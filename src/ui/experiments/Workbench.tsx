// One experiment on one screen: its variants as columns, its cases as rows, and the answers side by side.

import { useEffect, type ReactNode } from "react";
import { OpenDialog } from "./dialogs/OpenDialog";
import { Grid } from "./grid/Grid";
import { Notices } from "./Notices";
import { BenchContext, useBenchOf, type Loaded } from "./state/bench";
import { receiveTables } from "./state/case-files";
import { Toolbar } from "./Toolbar";

export function Workbench(loaded: Loaded): ReactNode {
  const bench = useBenchOf(loaded);

  useEffect(() => {
    receiveTables(bench);
    return () => receiveTables(undefined);
  }, [bench]);

  return (
    <BenchContext value={bench}>
      <div className="flex h-full min-h-160 flex-col gap-2 p-2">
        <Toolbar />
        <Notices />
        <Grid />
      </div>
      <OpenDialog />
    </BenchContext>
  );
}
