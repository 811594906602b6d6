// The workspace at the cursor: a tree, and one file to read, compare or edit.

import { FolderOpen } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import type { Tree } from "../../core/files";
import { changesBetween, pathsOf } from "../../workspace/tree";
import { showFile, useTab } from "../context/tab";
import { EmptyState } from "../controls/EmptyState";
import { Select } from "../controls/Select";
import { useMessages } from "../i18n/catalogue";
import { useOptionalMoment } from "../state/moment";
import { Changes } from "./Changes";
import { FileActions } from "./FileActions";
import { FileTree } from "./FileTree";
import { messages } from "./messages";
import { OpenFile } from "./OpenFile";
import { useWorkspace } from "./workspace";

const MODES = ["edit", "sinceStart", "sinceLast"] as const;

export default function FilesTab(): ReactNode {
  const t = useMessages(messages);
  const moment = useOptionalMoment();
  const { tree } = useWorkspace();
  const { path: chosen } = useTab();
  const [mode, setMode] = useState<(typeof MODES)[number]>("edit");

  const start = moment?.view.trees.at(0) ?? tree;
  const changed = useMemo(() => new Set(changesBetween(start, tree).map(({ path }) => path)), [start, tree]);
  // Deleted files stay listed, so that what they held can be seen.
  const paths = useMemo(() => pathsOf({ ...tree, files: new Map([...start.files, ...tree.files]) }), [start, tree]);

  const path =
    chosen && paths.includes(chosen)
      ? chosen
      : ([...changed].find((each) => tree.files.has(each)) ?? paths.find((each) => /^src\//.test(each)) ?? paths[0]);
  const isDeleted = path !== undefined && !tree.files.has(path);
  const actions = <FileActions tree={tree} start={start} path={isDeleted ? undefined : path} />;
  if (path === undefined)
    return (
      <EmptyState icon={FolderOpen} title={t("noFiles")} action={actions}>
        {t("noFilesHint")}
      </EmptyState>
    );

  const base =
    mode === "sinceLast" && moment ? moment.view.trees.before(moment.cursor, moment.view.laneAt(moment.cursor)) : start;

  return (
    <div className="flex min-h-0 flex-1">
      <div className="flex w-3/10 max-w-64 min-w-24 flex-col border-r">
        <FileTree
          paths={paths}
          changed={changed}
          isDeleted={(each) => !tree.files.has(each)}
          selected={path}
          onSelect={showFile}
        />
      </div>

      <div className="flex min-w-0 flex-1 flex-col">
        <div className="flex flex-wrap items-center justify-end gap-1 border-b p-1">
          {moment && (
            <Select
              small
              className="mr-auto"
              aria-label={t("show")}
              value={mode}
              options={MODES.map((value) => ({ value, label: t(value) }))}
              onChange={setMode}
            />
          )}
          {actions}
        </div>
        {(mode === "edit" || !moment) && !isDeleted ? (
          <OpenFile path={path} content={tree.files.get(path) ?? ""} />
        ) : (
          <FileDiff path={path} before={base} after={tree} />
        )}
      </div>
    </div>
  );
}

function FileDiff({ path, before, after }: { path: string; before: Tree; after: Tree }): ReactNode {
  return (
    <div tabIndex={0} className="focus-inside overflow-auto">
      <Changes before={before} changes={[{ path, content: after.files.get(path) ?? null }]} />
    </div>
  );
}
