// Edits a reply, its calls or a result, and goes on from there as a new run.

import { GitFork } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { EventOf } from "../../core/events";
import type { ForkChange } from "../../core/fork";
import { replyOf, type TurnView } from "../../views/turns";
import { Button } from "../controls/Button";
import { Checkbox } from "../controls/Checkbox";
import { Dialog } from "../controls/Dialog";
import { Field } from "../controls/Field";
import { TextArea } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { forkRun } from "../state/commands";
import { useMoment } from "../state/moment";
import { useRun } from "../state/run";
import { messages } from "./messages";
import { ReplyForm } from "./ReplyForm";

export function ForkReplyButton({ turn }: { turn: TurnView }): ReactNode {
  const t = useMessages(messages);
  const { view, run } = useMoment();
  const [message, setMessage] = useState<EventOf<"model.replied">["message"]>();
  if (!run || run.state === "running") return null;

  function open(): void {
    const { content = "", calls = [] } = replyOf(turn)?.message ?? {};
    setMessage({ role: "assistant", content, calls });
  }

  const footer = message && (
    <>
      <Button onClick={() => forkRun(turn.seq, { kind: "retry" })}>{t("askAgain")}</Button>
      <Confirm seq={turn.seq} change={{ kind: "reply", message }} />
    </>
  );

  return (
    <>
      <Button size="small" icon={GitFork} onClick={open}>
        {t("editAndFork")}
      </Button>
      {message && (
        <Dialog title={t("editAndFork")} footer={footer} onClose={() => setMessage(undefined)}>
          <p className="text-muted">{t("forkHint")}</p>
          <ReplyForm request={view.requests.at(turn.seq)} seq={turn.seq} message={message} onChange={setMessage} />
        </Dialog>
      )}
    </>
  );
}

export function ForkResultButton({ result }: { result: EventOf<"tool.finished"> }): ReactNode {
  const t = useMessages(messages);
  const { run } = useMoment();
  const [edit, setEdit] = useState<{ content: string; isError: boolean }>();
  if (!run) return null;

  const { content, isError } = result.message;
  const footer = edit && <Confirm seq={result.seq} change={{ kind: "result", ...edit }} />;

  return (
    <>
      <Button size="small" variant="ghost" icon={GitFork} onClick={() => setEdit({ content, isError })}>
        {t("editResult")}
      </Button>
      {edit && (
        <Dialog title={t("editResult")} footer={footer} onClose={() => setEdit(undefined)}>
          <p className="text-muted">{t("forkHint")}</p>
          <Field label={t("result")}>
            <TextArea
              mono
              data-autofocus
              rows={6}
              maxRows={20}
              value={edit.content}
              onChange={(text) => setEdit({ ...edit, content: text })}
            />
          </Field>
          <Checkbox checked={edit.isError} onChange={(on) => setEdit({ ...edit, isError: on })}>
            {t("isError")}
          </Checkbox>
        </Dialog>
      )}
    </>
  );
}

function Confirm({ seq, change }: { seq: number; change: ForkChange }): ReactNode {
  const t = useMessages(messages);
  const isForking = useRun(({ pending }) => pending === "fork");

  return (
    <Button variant="primary" disabled={isForking} onClick={() => forkRun(seq, change)}>
      {t(isForking ? "forking" : "fork")}
    </Button>
  );
}
