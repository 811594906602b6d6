// Steers a run, follows it up or continues it, and takes slash commands.

import { SendHorizontal, X } from "lucide-react";
import { useEffect, useState, type KeyboardEvent, type ReactNode } from "react";
import type { Queue } from "../../journal/events";
import { isComposing } from "../app/keys";
import { Badge } from "../controls/Badge";
import { IconButton } from "../controls/Button";
import { Notice } from "../controls/Notice";
import { remembered } from "../controls/remembered";
import { Select } from "../controls/Select";
import { TextArea } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { useToolNames } from "../setup/tool-list";
import { closeRun, command, goOn, isUnfinished, send } from "../state/commands";
import { useDraft } from "../state/draft";
import { succeeds } from "../state/failure";
import { moveTo, useRun } from "../state/run";
import { confirmModel } from "../state/run-model";
import { useWritten } from "../state/written";
import { messages } from "./panel-messages";

const REMEMBERED = 50;
const HINTS = { steer: "steerHint", followUp: "followUpHint" } as const;

const useHistory = remembered<{ sent: string[] }>("history", { sent: [] });

function remember(message: string): void {
  useHistory.setState(({ sent }) => ({
    sent: [...sent.filter((each) => each !== message), message].slice(-REMEMBERED),
  }));
}

export function Composer(): ReactNode {
  const t = useMessages(messages);
  const run = useRun((store) => store.run);
  const isOpening = useRun(({ cover }) => cover !== undefined);
  const { sent } = useHistory();
  const tools = useToolNames();
  const [text = "", write] = useWritten<string>(
    useDraft(({ id }) => id),
    "message",
  );
  const setText = (next: string): void => write(next || undefined);
  const [chosen, setChosen] = useState<Queue | "answer">("answer");
  const [response, setResponse] = useState("");

  const isClosed = run && (run.info.loop === "imported" || run.state === "watching" || run.state === "broken");
  const question = [...(run?.view.turns.waits ?? [])].find(({ asked }) => asked?.type === "question.asked");
  const queue = chosen === "answer" ? "steer" : chosen;
  const answered = chosen === "answer" ? question : undefined;
  const hint =
    !run || isClosed ? "idleHint" : answered ? "answerHint" : isUnfinished(run) ? HINTS[queue] : "continueHint";

  const runId = run?.info.id;
  useEffect(() => {
    setResponse("");
    setChosen("answer");
  }, [runId]);
  useEffect(() => question && setChosen("answer"), [question]);

  const slashCommands = new Map<string, () => string>([
    ["/", () => t("help")],
    ["/help", () => t("help")],
    ["/tools", () => tools.join(", ") || t("nothingYet")],
    ["/history", () => sent.slice(-10).join("\n") || t("nothingYet")],
    [
      "/reset",
      () => {
        closeRun();
        return "";
      },
    ],
  ]);

  async function submit(): Promise<void> {
    const message = text.trim();
    const [name = ""] = message.split(/\s/);
    if (slashCommands.has(name) || /^\/\w*$/.test(message)) {
      setResponse(slashCommands.get(name)?.() ?? t("unknownCommand", { name }));
      return setText("");
    }

    // The text stays, so that it can be sent once there is a run to take it.
    if (!run || isClosed) return setResponse(t(run ? "needsFork" : "needsRun"));

    // Asked before the box is emptied, so that the text outlasts a reload while the question is open.
    if ((answered || !isUnfinished(run)) && !(await confirmModel(run))) return;

    remember(message);
    setText("");
    setResponse("");
    if (!(await deliver(message))) setText(text);
  }

  function deliver(message: string): Promise<boolean> {
    if (answered) return goOn((it, id) => it.answer(id, answered.seq, message));
    if (!isUnfinished(run)) return goOn((it, id) => it.say(id, "followUp", message));

    moveTo(undefined);
    return succeeds(send((it, id) => it.say(id, queue, message)));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event.nativeEvent)) return;

    const place = text === "" ? sent.length : sent.indexOf(text);
    const recalls = (event.key === "ArrowUp" || event.key === "ArrowDown") && place >= 0;
    const sends = event.key === "Enter" && !event.shiftKey;

    if (recalls || sends) event.preventDefault();
    if (recalls) setText(sent[Math.max(0, place + (event.key === "ArrowUp" ? -1 : 1))] ?? "");
    if (sends && text.trim()) void submit();
  }

  return (
    <div className="flex flex-col gap-1.5">
      {response && (
        <Notice action={<IconButton icon={X} label={t("dismiss")} onClick={() => setResponse("")} />}>
          <span aria-live="polite">{response}</span>
        </Notice>
      )}
      {text.startsWith("/") && (
        <p className="font-mono text-xs text-muted">
          {[...slashCommands.keys()]
            .slice(1)
            .filter((name) => name.startsWith(text))
            .join("  ")}
        </p>
      )}

      {[...(run?.view.turns.inbox.pending.values() ?? [])].map(({ seq, queue: its, message }) => (
        <div key={seq} className="flex items-center gap-2">
          <Badge tone="user">{t(its)}</Badge>
          <span className="min-w-0 flex-1 truncate">{message.content}</span>
          {isUnfinished(run) && (
            <IconButton icon={X} label={t("withdraw")} onClick={() => command((it, id) => it.withdraw(id, seq))} />
          )}
        </div>
      ))}

      <div className="flex items-end gap-1.5">
        <TextArea
          className="flex-1"
          rows={1}
          maxRows={5}
          aria-label={t("composer")}
          placeholder={isOpening ? "" : t(hint)}
          disabled={isOpening}
          value={text}
          onChange={setText}
          onKeyDown={onKeyDown}
        />
        {isUnfinished(run) && (
          <Select
            aria-label={t("queue")}
            value={answered ? "answer" : queue}
            onChange={setChosen}
            options={([...(question ? ["answer" as const] : []), "steer", "followUp"] as const).map((value) => ({
              value,
              label: t(value),
            }))}
          />
        )}
        <IconButton
          variant="default"
          size="medium"
          icon={SendHorizontal}
          label={t(run?.state === "stopped" ? "continue" : "send")}
          disabled={isOpening || !text.trim()}
          onClick={submit}
        />
      </div>
    </div>
  );
}
