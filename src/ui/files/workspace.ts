// The files that the tabs work on: the run's at the cursor, or else the scenario's.

import { useMemo } from "react";
import type { Tree } from "../../core/files";
import type { SandboxKind } from "../../core/sandbox";
import { createTree } from "../../workspace/tree";
import { useScenario } from "../state/draft";
import { useOptionalMoment } from "../state/moment";

export function useWorkspace(): { tree: Tree; sandbox: SandboxKind } {
  const moment = useOptionalMoment();
  const { files, sandbox = "embedded" } = useScenario();
  const own = useMemo(() => createTree(files ?? {}), [files]);

  return { tree: moment?.view.treeAt(moment.cursor) ?? own, sandbox };
}
