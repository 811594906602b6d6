// Asks before a file is created, or a file or folder is renamed or deleted, and then does it.

import type { ReactNode } from "react";
import type { FileChange } from "../../core/files";
import { editOf } from "../../workspace/edit";
import { showFile } from "../context/tab";
import { AskDialog } from "../controls/AskDialog";
import { useMessages } from "../i18n/catalogue";
import { useTerms } from "../i18n/terms";
import { useRun } from "../state/run";
import { changeFiles, currentDestination, editTarget, type Destination } from "./edits";
import { messages } from "./messages";
import { deletionOf, filesAt, freePath, renamingOf } from "./moves";
import { dropTyping, moveTyping } from "./typing";
import { useWorkspace } from "./workspace";

export type EntryAction = { kind: "create" } | { kind: "rename" | "delete"; path: string; isFolder?: boolean };

interface EntryDialogProps {
  action: EntryAction;
  /** The file on show, which stays on show if it moves. */
  openPath?: string;
  onClose: () => void;
}

export function EntryDialog({ action, openPath, onClose }: EntryDialogProps): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const { tree } = useWorkspace();
  const forks = useRun(editTarget) === "fork" && t("forks");

  const apply = (changes: FileChange[]): Promise<Destination | undefined> =>
    changeFiles(currentDestination(), editOf(tree, changes));

  function requireName(written: string): void {
    if (/[/\\]$/.test(written)) throw new Error(t("needsName"));
  }

  async function create(written: string): Promise<void> {
    requireName(written);

    const path = freePath(tree, written);
    if (await apply([{ path, content: "" }])) showFile(path);
  }

  if (action.kind === "create") {
    const field = { label: t("path"), initial: "" };
    return (
      <AskDialog title={t("newFile")} action={t("create")} field={field} onConfirm={create} onClose={onClose}>
        {forks}
      </AskDialog>
    );
  }

  const { path, isFolder } = action;
  const paths = filesAt(tree, path);

  async function rename(written: string): Promise<void> {
    if (!isFolder) requireName(written);

    const { moves, changes } = renamingOf(tree, path, written);
    const saved = changes.length > 0 && (await apply(changes));
    if (!saved) return;

    moveTyping(saved.scenario, moves);
    const shown = moves.find(({ from }) => from === openPath);
    if (shown) showFile(shown.to);
  }

  async function remove(): Promise<void> {
    const saved = paths.length > 0 && (await apply(deletionOf(paths)));
    if (saved) dropTyping(saved.scenario, paths);
  }

  return action.kind === "rename" ? (
    <AskDialog
      title={isFolder ? t("renameFolder", { path }) : t("renameFile")}
      action={terms("rename")}
      field={{ label: t("path"), initial: path }}
      onConfirm={rename}
      onClose={onClose}
    >
      {forks}
    </AskDialog>
  ) : (
    <AskDialog
      title={isFolder ? t("deleteFolder", { path }) : t("deleteFile")}
      action={terms("delete")}
      onConfirm={remove}
      onClose={onClose}
    >
      {isFolder ? t("deleteFolderQuestion", { path, count: paths.length }) : t("deleteQuestion", { path })} {forks}
    </AskDialog>
  );
}
