// A shell over the workspace. What a command changes is kept like any other edit.

import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from "react";
import { create } from "zustand";
import { problemOf } from "../../core/problem";
import { isUnder } from "../../workspace/paths";
import { isComposing } from "../app/keys";
import { Button } from "../controls/Button";
import { Folded } from "../controls/Folded";
import { TextInput } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { useProblemText } from "../i18n/problem-text";
import { useDraft } from "../state/draft";
import { worker } from "../state/worker";
import { changeFiles } from "./edits";
import { messages } from "./messages";
import { useWorkspace } from "./workspace";

const KEPT = 50;

interface Exchange {
  prompt: string;
  command: string;
  output: string;
}

const useTerminal = create<{ log: Exchange[]; cwd: string; running?: string }>(() => ({ log: [], cwd: "" }));

useDraft.subscribe(({ id }, before) => id !== before.id && useTerminal.setState({ log: [], cwd: "" }));

const stop = (): void => void worker.ask((it) => it.stopByHand());

export default function TerminalTab(): ReactNode {
  const t = useMessages(messages);
  const problemText = useProblemText();
  const { tree, sandbox } = useWorkspace();
  const { log, cwd, running } = useTerminal();
  const isBusy = running !== undefined;
  const [command, setCommand] = useState("");
  const screen = useRef<HTMLDivElement>(null);

  useEffect(() => void screen.current?.scrollTo(0, screen.current.scrollHeight), [log, isBusy]);
  const prompt = `${cwd}$`;

  async function run(): Promise<void> {
    const finish = (output: string, folder: string): void =>
      useTerminal.setState({
        log: [...log, { prompt, command, output }].slice(-KEPT),
        cwd: folder,
        running: undefined,
      });
    setCommand("");
    if (command.trim() === "clear") return useTerminal.setState({ log: [] });

    useTerminal.setState({ running: command });

    try {
      const result = await worker.ask((it) => it.exec(Object.fromEntries(tree.files), sandbox, command, cwd));
      if (result.changes.length > 0) await changeFiles(result.changes);
      finish(result.output + (result.exitCode ? `[${t("exitStatus", { status: result.exitCode })}]` : ""), result.cwd);
    } catch (error) {
      finish(problemText(problemOf(error)), [...tree.files.keys()].some((path) => isUnder(path, cwd)) ? cwd : "");
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Enter" && !isComposing(event.nativeEvent) && command.trim() && !isBusy) void run();
    if (event.key === "c" && event.ctrlKey && isBusy) stop();
    if (event.key !== "ArrowUp") return;

    const place = log.findIndex((each) => each.command === command);
    event.preventDefault();
    setCommand(log.at(place < 0 ? -1 : Math.max(0, place - 1))?.command ?? "");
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
        {log.map((each, index) => (
          <div key={index} className="mb-1.5">
            <p className="font-semibold wrap-anywhere">
              <span className="text-tool">{each.prompt}</span> {each.command}
            </p>
            <Folded text={each.output} lines={60} />
          </div>
        ))}
        {isBusy && (
          <p className="wrap-anywhere text-muted">
            {`${prompt} ${running}`} · {t("running")}
          </p>
        )}
      </div>
      <div className="flex items-center gap-2 border-t px-3 py-1.5 font-mono text-xs text-tool">
        {prompt}
        <TextInput
          mono
          aria-label={t("command")}
          autoCapitalize="off"
          value={command}
          onChange={setCommand}
          onKeyDown={onKeyDown}
        />
        {isBusy && <Button onClick={stop}>{t("stop")}</Button>}
      </div>
    </>
  );
}
