// A reply that the user's own agent is waiting for. The user sends it on, edits it, or writes one as the model.

import { useState, type ReactNode } from "react";
import type { AssistantMessage } from "../../core/messages";
import type { Held } from "../../core/watching";
import { Button } from "../controls/Button";
import { ProblemNotice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { send } from "../state/commands";
import { succeeds } from "../state/failure";
import { useMoment } from "../state/moment";
import { useWritten } from "../state/written";
import { ReplyForm } from "../turns/ReplyForm";
import { messages } from "./messages";

const BLANK: AssistantMessage = { role: "assistant", content: "", calls: [] };

export default function HeldReply({ held: { number, seq, message, problem } }: { held: Held }): ReactNode {
  const t = useMessages(messages);
  const { view, run } = useMoment();
  const [written, write] = useWritten<AssistantMessage>(run?.info.id ?? "", `held:${number}`);
  // The form's fields keep what was typed, so it is drawn afresh after an undo.
  const [undos, setUndos] = useState(0);

  const title = t(problem ? "errorTitle" : "heldTitle");
  const isBlank = written !== undefined && !written.content.trim() && written.calls.length === 0;

  function undo(): void {
    write();
    setUndos(undos + 1);
  }

  async function release(): Promise<void> {
    if (await succeeds(send((it, id) => it.steerAgent(id, { kind: "send", number, message: written })))) write();
  }

  return (
    <form
      aria-label={title}
      className="flex flex-col gap-2 rounded-control bg-model-soft p-2"
      onSubmit={(event) => {
        event.preventDefault();
        void release();
      }}
    >
      <p>
        <strong className="font-semibold">{title}</strong> · {t(problem ? "errorHint" : "heldHint")}
      </p>
      {problem && <ProblemNotice problem={problem} />}
      <ReplyForm
        key={undos}
        request={view.requests.at(seq)}
        seq={seq}
        message={written ?? message ?? BLANK}
        onChange={write}
      />
      <div className="flex justify-end gap-2">
        {written && (
          <Button variant="ghost" onClick={undo}>
            {t("undo")}
          </Button>
        )}
        <Button variant="primary" type="submit" disabled={isBlank}>
          {t(written ? "sendEdited" : problem ? "sendError" : "sendAsIs")}
        </Button>
      </div>
    </form>
  );
}
