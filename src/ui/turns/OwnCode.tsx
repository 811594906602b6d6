// What a user's own loop printed, noted or returned, and the line at which it failed.

import type { ReactNode } from "react";
import { plainNote } from "../../core/notes";
import type { Problem } from "../../core/problem";
import type { EventOf } from "../../journal/events";
import { codeLineOf } from "../../views/code-line";
import type { AgentView } from "../../views/turns";
import { Folded } from "../controls/Folded";
import { useMessages } from "../i18n/catalogue";
import { useProblemText } from "../i18n/problem-text";
import { useMoment } from "../state/moment";
import { messages } from "./messages";
import { Speech } from "./Speech";

const QUOTED_OF_A_LINE = 300;

export function CodeNote({ event: { seq, note, line } }: { event: EventOf<"note"> }): ReactNode {
  const t = useMessages(messages);
  const isLog = note.kind === "code.log";
  const who = isLog ? "console.log" : t("yourLoop");

  return (
    <Speech seq={seq} who={who} tone="neutral" aside={line && t("line", { line })} isCompact>
      <div className={isLog ? "font-mono text-xs leading-5" : undefined}>
        <Folded text={plainNote(note).text} lines={4} />
      </div>
    </Speech>
  );
}

export function CodeAnswer({ seq, answer }: { seq: number; answer: string }): ReactNode {
  const t = useMessages(messages);

  return (
    <div className="self-stretch">
      <Speech seq={seq} who={t("yourLoop")} tone="neutral">
        <Folded text={answer} lines={30} />
      </Speech>
    </div>
  );
}

export function CodeFailure({ problem, within }: { problem: Problem; within?: AgentView }): ReactNode {
  const problemText = useProblemText();
  const source = codeLineOf(useMoment().view, problem, within)?.trim();

  return (
    <div className="flex min-w-0 flex-col gap-1.5 self-stretch rounded-control bg-failed-soft p-2 wrap-anywhere">
      <div className="text-failed">
        <Folded text={problemText(problem)} lines={8} />
      </div>
      {source && (
        <p className="flex gap-3 rounded bg-panel px-2 py-1 font-mono text-xs">
          <span className="shrink-0 text-muted">{problem.params.line}</span>
          <code>{source.slice(0, QUOTED_OF_A_LINE)}</code>
        </p>
      )}
    </div>
  );
}
