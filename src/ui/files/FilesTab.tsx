// The workspace at the cursor: a tree, and one file to read, compare or edit.

import { FilePlus, FolderOpen, Pencil, Trash2 } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import type { Tree } from "../../core/files";
import { changesBetween, pathsOf } from "../../workspace/tree";
import { showFile, useTab } from "../context/tab";
import { IconButton } from "../controls/Button";
import { EmptyState } from "../controls/EmptyState";
import { Select } from "../controls/Select";
import { useMessages } from "../i18n/catalogue";
import { useOptionalMoment } from "../state/moment";
import { Changes } from "./Changes";
import { EntryDialog, type EntryAction } from "./EntryDialog";
import { ExportMenu } from "./ExportMenu";
import { FileTree } from "./FileTree";
import { messages } from "./messages";
import { OpenFile } from "./OpenFile";
import { PackageLine } from "./PackageLine";
import { useTyping } from "./typing";
import { useWorkspace } from "./workspace";

const MODES = ["edit", "sinceStart", "sinceLast"] as const;

export default function FilesTab(): ReactNode {
  const t = useMessages(messages);
  const { id, tree, start, sandbox, packages } = useWorkspace();
  const { path: chosen } = useTab();
  // A question belongs to the workspace that it was asked in.
  const [asked, setAsked] = useState<{ id: string; action: EntryAction }>();
  if (asked && asked.id !== id) setAsked(undefined);

  const changed = useMemo(() => new Set(changesBetween(start, tree).map(({ path }) => path)), [start, tree]);
  // Deleted files stay listed, so that what they held can be seen.
  const paths = useMemo(() => pathsOf({ ...tree, files: new Map([...start.files, ...tree.files]) }), [start, tree]);

  const path =
    chosen && paths.includes(chosen)
      ? chosen
      : ([...changed].find((each) => tree.files.has(each)) ?? paths.find((each) => /^src\//.test(each)) ?? paths[0]);
  const ask = (action: EntryAction): void => setAsked({ id, action });
  const actions = <FileActions path={path !== undefined && tree.files.has(path) ? path : undefined} onAction={ask} />;

  return (
    <>
      {path === undefined ? (
        <EmptyState icon={FolderOpen} title={t("noFiles")} action={actions}>
          {t("noFilesHint")}
        </EmptyState>
      ) : (
        <div className="flex min-h-0 flex-1">
          <div className="flex w-3/10 max-w-64 min-w-24 flex-col border-r">
            <FileTree paths={paths} tree={tree} changed={changed} selected={path} onSelect={showFile} onAction={ask} />
          </div>
          <FilePane path={path} actions={actions} />
        </div>
      )}
      {packages && sandbox === "embedded" && <PackageLine packages={packages} />}
      {asked && <EntryDialog action={asked.action} openPath={path} onClose={() => setAsked(undefined)} />}
    </>
  );
}

function FileActions({ path, onAction }: { path?: string; onAction: (action: EntryAction) => void }): ReactNode {
  const t = useMessages(messages);

  return (
    <>
      <IconButton icon={FilePlus} label={t("newFile")} onClick={() => onAction({ kind: "create" })} />
      {path && (
        <>
          <IconButton icon={Pencil} label={t("renameFile")} onClick={() => onAction({ kind: "rename", path })} />
          <IconButton icon={Trash2} label={t("deleteFile")} onClick={() => onAction({ kind: "delete", path })} />
        </>
      )}
      <ExportMenu />
    </>
  );
}

function FilePane({ path, actions }: { path: string; actions: ReactNode }): ReactNode {
  const t = useMessages(messages);
  const moment = useOptionalMoment();
  const { id, tree, start } = useWorkspace();
  const hasText = useTyping()[path] !== undefined || tree.files.has(path);
  const [mode, setMode] = useState<(typeof MODES)[number]>("edit");

  const base =
    mode === "sinceLast" && moment ? moment.view.trees.before(moment.cursor, moment.view.laneAt(moment.cursor)) : start;

  return (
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
      {(mode === "edit" || !moment) && hasText ? (
        <OpenFile key={`${id}/${path}`} path={path} content={tree.files.get(path)} />
      ) : (
        <FileDiff path={path} before={base} after={tree} />
      )}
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
