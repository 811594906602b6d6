// The files that the tabs work on: the run's at the cursor, or else the scenario's.

import { useMemo } from "react";
import type { Tree } from "../../core/files";
import type { SandboxKind } from "../../core/sandbox";
import { applyChanges, createTree } from "../../workspace/tree";
import { useDraft, useScenario } from "../state/draft";
import { useOptionalMoment } from "../state/moment";

interface Workspace {
  tree: Tree;
  /** The files as they were imported, before the user's edits and the run's. */
  imported: Tree;
  sandbox: SandboxKind;
}

export function useWorkspace(): Workspace {
  const moment = useOptionalMoment();
  const { files, sandbox = "embedded" } = useScenario();
  const ownReverts = useDraft((draft) => draft.reverts);
  const own = useMemo(() => createTree(files ?? {}), [files]);

  const start = moment?.view.trees.at(0) ?? own;
  const reverts = moment ? moment.run?.reverts : ownReverts;
  const imported = useMemo(() => applyChanges(start, reverts ?? []), [start, reverts]);

  return { tree: moment?.view.treeAt(moment.cursor) ?? own, imported, sandbox };
}
