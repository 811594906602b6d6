// Creates, renames and deletes files, and exports the workspace.

import { FilePlus, Pencil, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Tree } from "../../core/files";
import { writablePath } from "../../workspace/paths";
import { showFile } from "../context/tab";
import { AskDialog } from "../controls/AskDialog";
import { IconButton } from "../controls/Button";
import { download } from "../controls/download";
import { Select } from "../controls/Select";
import { useMessages } from "../i18n/catalogue";
import { useTerms } from "../i18n/terms";
import { useScenarioEdit } from "../state/draft";
import { attempt } from "../state/failure";
import { useRun } from "../state/run";
import { worker } from "../state/worker";
import { changeFiles, editTarget } from "./edits";
import { messages } from "./messages";
import { setTyping, useTyping } from "./typing";

export function FileActions({ tree, start, path }: { tree: Tree; start: Tree; path?: string }): ReactNode {
  const t = useMessages(messages);
  const editScenario = useScenarioEdit();
  const terms = useTerms();
  const [asking, setAsking] = useState<"create" | "rename" | "delete">();
  const typing = useTyping();
  const forks = useRun(editTarget) === "fork" && t("forks");
  const onClose = (): void => setAsking(undefined);

  async function place(written: string, from?: string): Promise<void> {
    if (/[/\\]\s*$/.test(written)) throw new Error(t("needsName"));

    const to = writablePath(tree, written);
    if (tree.files.has(to)) throw new Error(t("exists", { path: to }));

    const changes = [
      { path: to, content: tree.files.get(from ?? "") ?? "" },
      ...(from ? [{ path: from, content: null }] : []),
    ];
    if (!(await changeFiles(changes))) return;

    setTyping(to, typing[from ?? ""]);
    if (from) setTyping(from, undefined);
    showFile(to);
  }

  async function exportAs(form: string): Promise<void> {
    const files = Object.fromEntries(tree.files);
    if (form === "keep") editScenario({ files });
    if (form === "exportZip") download("workspace.zip", await worker.askFiles((it) => it.exportZip(files)));
    if (form === "exportPatch")
      download("changes.patch", await worker.askFiles((it) => it.exportPatch(Object.fromEntries(start.files), files)));
  }

  const forms = (["export", "exportZip", "exportPatch", "keep"] as const).map((value, index) => ({
    value,
    label: t(value),
    disabled: index === 0 || (index > 1 && tree === start),
  }));

  return (
    <>
      <IconButton icon={FilePlus} label={t("newFile")} onClick={() => setAsking("create")} />
      {path && (
        <>
          <IconButton icon={Pencil} label={t("renameFile")} onClick={() => setAsking("rename")} />
          <IconButton icon={Trash2} label={t("deleteFile")} onClick={() => setAsking("delete")} />
          <Select
            small
            className="w-21"
            aria-label={t("export")}
            value="export"
            options={forms}
            onChange={(form) => attempt(exportAs(form))}
          />
        </>
      )}

      {asking === "create" && (
        <AskDialog
          title={t("newFile")}
          action={t("create")}
          field={{ label: t("path"), initial: "" }}
          onConfirm={(to) => place(to)}
          onClose={onClose}
        >
          {forks}
        </AskDialog>
      )}
      {asking === "rename" && path && (
        <AskDialog
          title={t("renameFile")}
          action={terms("rename")}
          field={{ label: t("path"), initial: path }}
          onConfirm={(to) => place(to, path)}
          onClose={onClose}
        >
          {forks}
        </AskDialog>
      )}
      {asking === "delete" && path && (
        <AskDialog
          title={t("deleteFile")}
          action={terms("delete")}
          onConfirm={() => void changeFiles([{ path, content: null }])}
          onClose={onClose}
        >
          {t("deleteQuestion", { path })} {forks}
        </AskDialog>
      )}
    </>
  );
}
