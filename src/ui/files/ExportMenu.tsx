// Takes the files at the cursor out: as a zip, as a patch from the imported files to those, or into the scenario.

import { useMemo, type ReactNode } from "react";
import { changesBetween } from "../../workspace/tree";
import { download } from "../controls/download";
import { Select } from "../controls/Select";
import { useMessages } from "../i18n/catalogue";
import { useScenarioEdit } from "../state/draft";
import { attempt } from "../state/failure";
import { useRun } from "../state/run";
import { worker } from "../state/worker";
import { messages } from "./messages";
import { useWorkspace } from "./workspace";

export function ExportMenu(): ReactNode {
  const t = useMessages(messages);
  const editScenario = useScenarioEdit();
  const { tree, start, imported, packages } = useWorkspace();
  const isAsImported = useMemo(() => changesBetween(imported, tree).length === 0, [imported, tree]);
  // A run that came as a file or a link knows neither its scenario here nor the edits that were made before it.
  const startsWithRun = useRun(({ run }) => run !== undefined && run.info.scenarioId === undefined);
  if (isAsImported && tree.files.size === 0) return null;

  async function exportAs(form: string): Promise<void> {
    const files = Object.fromEntries(tree.files);
    if (form === "keep") editScenario({ files, packages });
    if (form === "exportZip") download("workspace.zip", await worker.askFiles((it) => it.exportZip(files)));
    if (form === "exportPatch") {
      const before = Object.fromEntries(imported.files);
      download("changes.patch", await worker.askFiles((it) => it.exportPatch(before, files)));
    }
  }

  return (
    <Select
      small
      className="w-21"
      aria-label={t("export")}
      value="export"
      options={[
        { value: "export", label: t("export"), disabled: true },
        { value: "exportZip", label: t("exportZip"), disabled: tree.files.size === 0 },
        { value: "exportPatch", label: t(startsWithRun ? "exportRunPatch" : "exportPatch"), disabled: isAsImported },
        { value: "keep", label: t("keep"), disabled: tree === start },
      ]}
      onChange={(form) => attempt(exportAs(form))}
    />
  );
}
