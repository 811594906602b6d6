// One file in the editor, with what it takes to save or discard an edit.

import type { ReactNode } from "react";
import type { FileContent } from "../../core/files";
import { problem } from "../../workspace/problems";
import { useKey } from "../app/keys";
import { showFile, useTab } from "../context/tab";
import { Button } from "../controls/Button";
import { CodeEditor } from "../controls/CodeEditor";
import { languageOfPath } from "../controls/editor/props";
import { Failure } from "../controls/Failure";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { useProblemText } from "../i18n/problem-text";
import { useDraft } from "../state/draft";
import { useMutation } from "../state/queries";
import { useRun, type OpenRun } from "../state/run";
import { useDecoded } from "./decoded";
import { changeFiles, currentDestination, editTarget } from "./edits";
import { messages } from "./messages";
import { dropTyping, markSaved, setTyping, useTyping } from "./typing";

/** With no content, the file was deleted under the user's typing. Give each file of each workspace its own `key`. */
export function OpenFile({ path, content }: { path: string; content: FileContent | undefined }): ReactNode {
  const t = useMessages(messages);
  const { path: chosen, line } = useTab();
  const scenario = useDraft(({ id }) => id);
  const target = useRun(editTarget);
  const awaitsApproval = useRun(({ run }) => target === "run" && isUpForApproval(path, run));
  const typing = useTyping()[path];
  const { decoded, isPending, error } = useDecoded(content ?? "");

  const saving = useMutation({
    async mutationFn(text: string) {
      const saved = await changeFiles(currentDestination(), [{ path, content: text, expected: content ?? null }]);
      if (saved) markSaved(saved.scenario, path, text);
    },
  });
  const save = (): void => void (typing && !saving.isPending && saving.mutate(typing.text));

  useKey("Mod+s", t(target), save);
  if (isPending || error) return <Failure error={error} />;
  if (!decoded) return <Notice className="m-2">{t("binary")}</Notice>;

  const { text, encoding } = decoded;
  const isEditable = typeof content !== "object";
  const isStale = typing && typing.base !== text && typing.text !== text && !saving.isPending;
  const warning = isStale ? t("changedUnder") : awaitsApproval && t("outdatesApproval");

  function type(next: string): void {
    // A file that was on show by default would give way to the next one that the agent changes.
    if (chosen !== path) showFile(path);

    // While a save is on its way, the file's old text is an edit like any other.
    const isUnchanged = next === text && !saving.isPending;
    setTyping(scenario, path, isUnchanged ? undefined : { text: next, base: typing?.base ?? text });
  }

  function discard(): void {
    dropTyping(scenario, [path]);
    saving.reset();
  }

  return (
    <>
      {!isEditable && <ReadOnlyNotice encoding={encoding} />}
      <CodeEditor
        bare
        className="flex-1"
        label={path}
        language={languageOfPath(path)}
        line={line}
        original={text}
        value={typing?.text ?? text}
        onChange={isEditable ? type : undefined}
      />
      {typing && (
        <div className="flex flex-wrap items-center justify-end gap-1.5 border-t p-1.5">
          <Failure error={saving.error} className="w-full text-xs" />
          {warning && (
            <p role="alert" className="w-full text-xs text-harness">
              {warning}
            </p>
          )}
          <Button size="small" disabled={saving.isPending} onClick={discard}>
            {t("discard")}
          </Button>
          <Button size="small" variant="primary" disabled={saving.isPending} onClick={save}>
            {t(saving.isPending ? "saving" : target)}
          </Button>
        </div>
      )}
    </>
  );
}

function isUpForApproval(path: string, run: OpenRun | undefined): boolean {
  return [...(run?.view.turns.waits ?? [])].some(
    ({ asked }) => asked?.type === "approval.asked" && asked.preview?.some((change) => change.path === path),
  );
}

function ReadOnlyNotice({ encoding }: { encoding?: string }): ReactNode {
  const t = useMessages(messages);
  const problemText = useProblemText();

  return (
    <Notice className="m-1">
      {t("notUtf8")} {encoding && problemText(problem("text_not_utf8", { encoding }))}
    </Notice>
  );
}
