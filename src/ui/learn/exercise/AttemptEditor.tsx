// The editor for the value that an exercise asks for. A loop's lines are lit by the run on show.

import { useMemo, type ReactNode } from "react";
import type { Lesson } from "../../../formats/lesson-schema";
import { CodeEditor } from "../../controls/CodeEditor";
import { useMessages } from "../../i18n/catalogue";
import { completion } from "../../source/completion";
import { messages as nameMessages } from "../../source/name-messages";
import { SourceView } from "../../source/SourceView";
import { useMarks } from "../../source/use-marks";
import type { Attempt } from "./attempt";
import { messages } from "./messages";

export type Path = Lesson["exercise"]["edit"];

export function editsLoop(edit: Path): boolean {
  return edit.length === 1 && edit[0] === "code";
}

export function AttemptEditor({ edit, attempt }: { edit: Path; attempt: Attempt }): ReactNode {
  const t = useMessages(messages);
  if (editsLoop(edit)) return <LoopEditor attempt={attempt} />;

  return (
    <CodeEditor
      bare
      leavesRunKey
      className="flex-1 text-sm! @3xl:text-base!"
      language={attempt.language}
      label={t("yourTurn")}
      original={attempt.given}
      value={attempt.text}
      onChange={attempt.edit}
    />
  );
}

function LoopEditor({ attempt: { text, state, edit } }: { attempt: Attempt }): ReactNode {
  const t = useMessages(messages);
  const describe = useMessages(nameMessages);
  const extension = useMemo(() => completion(describe), [describe]);
  const marks = useMarks();

  return (
    <SourceView
      label={t("yourLoop")}
      code={text}
      marks={state === "checked" ? marks : undefined}
      extension={extension}
      onChange={edit}
    />
  );
}
