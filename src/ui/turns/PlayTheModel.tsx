// The user sees exactly what a model would see, and writes its reply.

import type { ReactNode } from "react";
import { pretty } from "../../core/json";
import type { AssistantMessage } from "../../core/messages";
import type { TurnView } from "../../views/turns";
import { MessageList } from "../request/MessageList";
import { Button } from "../controls/Button";
import { useMessages } from "../i18n/catalogue";
import { send } from "../state/commands";
import { succeeds } from "../state/failure";
import { useMoment } from "../state/moment";
import { useWritten } from "../state/written";
import { messages } from "./messages";
import { ReplyForm } from "./ReplyForm";

const PLAN = { steps: [{ id: "first", title: "Do the task", dependsOn: [] }] };

/** The planner must answer in JSON, which nobody should have to write from nothing. */
const OUTLINES = new Map<string, object>([
  ["create", PLAN],
  ["revise", PLAN],
  ["evaluate", { completed: false, evidence: [] }],
]);

export default function PlayTheModel({ turn: { seq } }: { turn: TurnView }): ReactNode {
  const t = useMessages(messages);
  const { view, run } = useMoment();
  const request = view.requests.at(seq);

  const [written, write] = useWritten<AssistantMessage>(run?.info.id ?? "", `reply:${seq}`);
  const outline = OUTLINES.get(request.purpose);
  const message = written ?? {
    role: "assistant",
    content: outline ? pretty(outline) : "",
    calls: [],
  };

  async function reply(): Promise<void> {
    if (await succeeds(send((it, id) => it.reply(id, seq, message)))) write();
  }

  return (
    <form
      aria-label={t("playTitle")}
      className="flex flex-col gap-2 rounded-control bg-model-soft p-2"
      onSubmit={(event) => {
        event.preventDefault();
        void reply();
      }}
    >
      <p>
        <strong className="font-semibold">{t("playTitle")}</strong> · {t("playHint")}
      </p>
      <section
        aria-label={t("playSee")}
        tabIndex={0}
        className="flex max-h-48 flex-col-reverse overflow-auto rounded-control bg-panel p-2"
      >
        <MessageList request={request} />
      </section>
      <ReplyForm request={request} seq={seq} message={message} onChange={write} />
      <Button
        variant="primary"
        type="submit"
        className="self-end"
        disabled={!message.content.trim() && message.calls.length === 0}
      >
        {t("sendReply")}
      </Button>
    </form>
  );
}
