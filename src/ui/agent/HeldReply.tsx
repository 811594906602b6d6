// A reply that the user's own agent is waiting for. The user sends it on, edits it, or writes one as the model.

import { useState, type ReactNode } from "react";
import type { AssistantMessage } from "../../core/messages";
import type { Held } from "../../core/watching";
import { Button } from "../controls/Button";
import { ProblemNotice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { attempt } from "../state/failure";
import { useMoment } from "../state/moment";
import { useWritten } from "../state/written";
import { ReplyForm } from "../turns/ReplyForm";
import { messages } from "./messages";
import { placeOfEdit, sendHeld } from "./resume";

const BLANK: AssistantMessage = { role: "assistant", content: "", calls: [] };

export default function HeldReply({ held }: { held: Held }): ReactNode {
  const { seq, message, problem } = held;
  const t = useMessages(messages);
  const { view, run } = useMoment();
  const id = run?.info.id ?? "";
  const [written, write] = useWritten<AssistantMessage>(id, placeOfEdit(held));
  // The form's fields keep what was typed, so it is drawn afresh after an undo.
  const [undos, setUndos] = useState(0);

  const title = t(problem ? "errorTitle" : "heldTitle");

  function undo(): void {
    write();
    setUndos(undos + 1);
  }

  return (
    <form
      aria-label={title}
      className="flex flex-col gap-2 rounded-control bg-model-soft p-2"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(sendHeld(id, held));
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
        <Button variant="primary" type="submit">
          {t(written ? "sendEdited" : problem ? "sendError" : "sendAsIs")}
        </Button>
      </div>
    </form>
  );
}
