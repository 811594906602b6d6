// The files that the tabs work on: the run's at the cursor, or else the scenario's.

import { useMemo } from "react";
import type { Tree } from "../../core/files";
import type { Packages } from "../../core/packages";
import type { SandboxKind } from "../../core/sandbox";
import { applyChanges, createTree } from "../../workspace/tree";
import { useDraft, useScenario } from "../state/draft";
import { useOptionalMoment } from "../state/moment";

export interface Workspace {
  /** Differs between scenarios and between runs, and not between the moments of a run. */
  id: string;
  tree: Tree;
  /** The files that the run began with. With no run, this is `tree`. */
  start: Tree;
  /** The files as they were imported, before the user's edits and the run's. */
  imported: Tree;
  sandbox: SandboxKind;
  packages?: Packages;
}

export function useWorkspace(): Workspace {
  const moment = useOptionalMoment();
  const { files, sandbox = "embedded", packages: ownPackages } = useScenario();
  const scenario = useDraft((draft) => draft.id);
  const ownReverts = useDraft((draft) => draft.reverts);
  const own = useMemo(() => createTree(files ?? {}), [files]);

  const start = moment?.view.trees.at(0) ?? own;
  const reverts = moment ? moment.run?.reverts : ownReverts;
  const imported = useMemo(() => applyChanges(start, reverts ?? []), [start, reverts]);

  const tree = moment?.view.treeAt(moment.cursor) ?? own;
  const packages = moment ? moment.view.scenarioAt(0).packages : ownPackages;
  return { id: moment?.run?.info.id ?? scenario, tree, start, imported, sandbox, packages };
}
