// One file in the editor, with what it takes to save or discard an edit.

import type { ReactNode } from "react";
import type { FileContent } from "../../core/files";
import { problem } from "../../workspace/problems";
import { useKey } from "../app/keys";
import { useTab } from "../context/tab";
import { Button } from "../controls/Button";
import { CodeEditor } from "../controls/CodeEditor";
import { languageOfPath } from "../controls/editor/props";
import { Failure } from "../controls/Failure";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { useProblemText } from "../i18n/problem-text";
import { useRun } from "../state/run";
import { useDecoded } from "./decoded";
import { changeFiles, editTarget } from "./edits";
import { messages } from "./messages";
import { setTyping, useTyping } from "./typing";

export function OpenFile({ path, content }: { path: string; content: FileContent }): ReactNode {
  const t = useMessages(messages);
  const { line } = useTab();
  const target = useRun(editTarget);
  const typing = useTyping()[path];
  const { decoded, isPending, error } = useDecoded(content);

  async function save(): Promise<void> {
    if (typing && (await changeFiles([{ path, content: typing.text }]))) setTyping(path, undefined);
  }

  useKey("Mod+s", t(target), () => void save());
  if (isPending || error) return <Failure error={error} />;
  if (!decoded) return <Notice className="m-2">{t("binary")}</Notice>;

  const { text, encoding } = decoded;
  const type = (next: string): void =>
    setTyping(path, next === text ? undefined : { text: next, base: typing?.base ?? text });
  const isStale = typing && typing.base !== text && typing.text !== text;

  return (
    <>
      {typeof content !== "string" && <ReadOnlyNotice encoding={encoding} />}
      <CodeEditor
        key={path}
        bare
        className="flex-1"
        label={path}
        language={languageOfPath(path)}
        line={line}
        value={typing?.text ?? text}
        onChange={typeof content === "string" ? type : undefined}
      />
      {typing && (
        <div className="flex items-center justify-end gap-1.5 border-t p-1.5">
          {isStale && (
            <p role="alert" className="mr-auto text-xs text-harness">
              {t("changedUnder")}
            </p>
          )}
          <Button size="small" onClick={() => setTyping(path, undefined)}>
            {t("discard")}
          </Button>
          <Button size="small" variant="primary" onClick={() => void save()}>
            {t(target)}
          </Button>
        </div>
      )}
    </>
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
