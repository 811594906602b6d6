// A shell over the workspace. What a command changes is kept like any other edit.

import { useEffect, useRef, type KeyboardEvent, type ReactNode } from "react";
import { namedPaths } from "../../workspace/edit";
import { isComposing } from "../app/keys";
import { Button } from "../controls/Button";
import { Folded } from "../controls/Folded";
import { Notice, ProblemNotice } from "../controls/Notice";
import { TextInput } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { useProblemText } from "../i18n/problem-text";
import { attempt } from "../state/failure";
import { useRun } from "../state/run";
import { recall } from "./history";
import { messages } from "./messages";
import { runCommand, saveInFork, setLine, stopCommand, useShell, useTerminal, type Exchange } from "./terminal";
import { useWorkspace } from "./workspace";

export default function TerminalTab(): ReactNode {
  const t = useMessages(messages);
  const workspace = useWorkspace();
  const { log, cwd } = useShell();
  const { history, line, busy } = useTerminal();
  const screen = useRef<HTMLDivElement>(null);

  useEffect(() => void screen.current?.scrollTo(0, screen.current.scrollHeight), [log, busy]);

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event.nativeEvent)) return;
    if (event.key === "c" && event.ctrlKey) stopCommand();

    if (event.key === "Enter") event.preventDefault();
    if (event.key === "Enter" && line.text.trim() && !busy) {
      void runCommand(line.text, workspace);
      setLine({ text: "" });
    }

    if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      event.preventDefault();
      setLine(recall(history, line, event.key === "ArrowUp" ? -1 : 1));
    }
  }

  return (
    <>
      <div
        ref={screen}
        role="log"
        tabIndex={0}
        className="focus-inside min-h-0 flex-1 overflow-auto px-3 py-2 font-mono text-xs"
      >
        {log.length === 0 && <p className="font-sans text-sm text-muted">{t("terminalHint")}</p>}
        {log.map((exchange, index) => (
          <Logged key={index} exchange={exchange} />
        ))}
        {busy && (
          <p className="wrap-anywhere text-muted">
            {`${cwd}$ ${busy.command}`} · {t(busy.phase)}
          </p>
        )}
      </div>
      <div className="flex items-center gap-2 border-t px-3 py-1.5 font-mono text-xs text-tool">
        {`${cwd}$`}
        <TextInput
          mono
          aria-label={t("command")}
          autoCapitalize="off"
          value={line.text}
          onChange={(text) => setLine({ text })}
          onKeyDown={onKeyDown}
        />
        {busy?.phase === "running" && <Button onClick={stopCommand}>{t("stop")}</Button>}
      </div>
    </>
  );
}

function Logged({ exchange }: { exchange: Exchange }): ReactNode {
  const { cwd, command, output = "", exitCode, failure, refusal, held } = exchange;
  const t = useMessages(messages);
  const problemText = useProblemText();
  const canFork = useRun(({ run }) => run?.info.id === held?.to.run);

  const status = exitCode ? `[${t("exitStatus", { status: exitCode })}]` : "";
  const forkButton = (
    <Button size="small" onClick={() => attempt(saveInFork(exchange))}>
      {t("fork")}
    </Button>
  );

  return (
    <div className="mb-1.5">
      <p className="font-semibold wrap-anywhere">
        <span className="text-tool">{`${cwd}$`}</span> {command}
      </p>
      <Folded text={failure ? problemText(failure) : output + status} lines={60} />
      {refusal && <ProblemNotice problem={refusal} className="mt-1 font-sans" />}
      {held && (
        <Notice tone="harness" className="mt-1 font-sans" action={canFork && forkButton}>
          {t("notSaved", { paths: namedPaths(held.edit) })} {canFork && t("forksAndRuns")}
        </Notice>
      )}
    </div>
  );
}
