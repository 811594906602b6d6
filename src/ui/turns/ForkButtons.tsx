// Edits a reply, its calls or a result, and goes on from there as a new run.

import { GitFork } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { ForkChange } from "../../core/fork";
import type { AssistantMessage } from "../../core/messages";
import type { EventOf } from "../../journal/events";
import { replyOf, type TurnView } from "../../views/turns";
import { Button } from "../controls/Button";
import { Checkbox } from "../controls/Checkbox";
import { Dialog } from "../controls/Dialog";
import { Field } from "../controls/Field";
import { TextArea } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { fork, forkRun, usePending } from "../state/commands";
import { useGlimpse } from "../state/moment";
import { useWritten } from "../state/written";
import { messages } from "./messages";
import { ReplyForm } from "./ReplyForm";

export function ForkReplyButton({ turn }: { turn: TurnView }): ReactNode {
  const t = useMessages(messages);
  const { run } = useGlimpse();
  const [isOpen, setIsOpen] = useState(false);
  const [written, write] = useWritten<AssistantMessage>(run?.info.id ?? "", `fork:${turn.seq}`);
  if (!run || run.state === "running") return null;

  const { content = "", calls = [] } = replyOf(turn)?.message ?? {};
  const message = written ?? { role: "assistant", content, calls };

  function discard(): void {
    write();
    setIsOpen(false);
  }

  const footer = (
    <>
      {written && <Discard onClick={discard} />}
      <Button onClick={() => forkRun(turn.seq, { kind: "retry" })}>{t("askAgain")}</Button>
      <Confirm seq={turn.seq} change={{ kind: "reply", message }} onForked={write} />
    </>
  );

  return (
    <>
      <Button size="small" icon={GitFork} onClick={() => setIsOpen(true)}>
        {t("editAndFork")}
      </Button>
      {isOpen && (
        <Dialog title={t("editAndFork")} footer={footer} onClose={() => setIsOpen(false)}>
          <p className="text-muted">{t("forkHint")}</p>
          <ReplyForm request={run.view.requests.at(turn.seq)} seq={turn.seq} message={message} onChange={write} />
        </Dialog>
      )}
    </>
  );
}

export function ForkResultButton({ result }: { result: EventOf<"tool.finished"> }): ReactNode {
  const t = useMessages(messages);
  const { run } = useGlimpse();
  const [isOpen, setIsOpen] = useState(false);
  const [written, write] = useWritten<{ content: string; isError: boolean }>(run?.info.id ?? "", `fork:${result.seq}`);
  if (!run) return null;

  const { content, isError } = result.message;
  const edit = written ?? { content, isError };
  const footer = (
    <>
      {written && <Discard onClick={() => write()} />}
      <Confirm seq={result.seq} change={{ kind: "result", ...edit }} onForked={write} />
    </>
  );

  return (
    <>
      <Button size="small" variant="ghost" icon={GitFork} onClick={() => setIsOpen(true)}>
        {t("editResult")}
      </Button>
      {isOpen && (
        <Dialog title={t("editResult")} footer={footer} onClose={() => setIsOpen(false)}>
          <p className="text-muted">{t("forkHint")}</p>
          <Field label={t("result")}>
            <TextArea
              mono
              data-autofocus
              rows={6}
              maxRows={20}
              value={edit.content}
              onChange={(text) => write({ ...edit, content: text })}
            />
          </Field>
          <Checkbox checked={edit.isError} onChange={(on) => write({ ...edit, isError: on })}>
            {t("isError")}
          </Checkbox>
        </Dialog>
      )}
    </>
  );
}

function Discard({ onClick }: { onClick: () => void }): ReactNode {
  const t = useMessages(messages);

  return (
    <Button variant="ghost" className="mr-auto" onClick={onClick}>
      {t("discardEdit")}
    </Button>
  );
}

function Confirm({ seq, change, onForked }: { seq: number; change: ForkChange; onForked: () => void }): ReactNode {
  const t = useMessages(messages);
  const isForking = usePending(({ pending }) => pending === "fork");

  return (
    <Button variant="primary" disabled={isForking} onClick={async () => (await fork(seq, change)) && onForked()}>
      {t(isForking ? "forking" : "fork")}
    </Button>
  );
}
