// Shows whichever of the workbench's dialogs is open.

import type { ReactNode } from "react";
import { rowCount } from "../../../core/trials";
import { useBench } from "../state/bench";
import { CasesDialog } from "./CasesDialog";
import { CellDialog } from "./CellDialog";
import { ExportDialog } from "./ExportDialog";
import { ListDialog } from "./ListDialog";
import { useDialog } from "./open";
import { OptionsDialog } from "./OptionsDialog";
import { ScenariosDialog } from "./ScenariosDialog";
import { SummaryDialog } from "./SummaryDialog";
import { ToolsAndChecksDialog } from "./ToolsAndChecksDialog";
import { VariantDialog } from "./VariantDialog";
import { VersionsDialog } from "./VersionsDialog";

const PLAIN = {
  list: ListDialog,
  scenarios: ScenariosDialog,
  checks: ToolsAndChecksDialog,
  options: OptionsDialog,
  cases: CasesDialog,
  export: ExportDialog,
  summary: SummaryDialog,
};

/** Another tab may remove the variant or the row that a dialog is about. */
export function OpenDialog(): ReactNode {
  const { open } = useDialog();
  const { experiment } = useBench();
  const { variants } = experiment;
  if (!open) return null;

  switch (open.name) {
    case "variant":
      return open.index < variants.length && <VariantDialog index={open.index} />;
    case "versions":
      return open.index < variants.length && <VersionsDialog index={open.index} />;
    case "cell":
      return open.variant < variants.length && open.row < rowCount(experiment) && <CellDialog {...open} />;
    default: {
      const Plain = PLAIN[open.name];
      return <Plain />;
    }
  }
}
