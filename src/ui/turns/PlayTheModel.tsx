// The user sees exactly what a model would see, and writes its reply.

import type { ReactNode } from "react";
import { create } from "zustand";
import { pretty } from "../../core/json";
import type { AssistantMessage } from "../../core/messages";
import type { Purpose } from "../../core/request";
import type { TurnView } from "../../views/turns";
import { MessageList } from "../context/MessageList";
import { Button } from "../controls/Button";
import { useMessages } from "../i18n/catalogue";
import { command } from "../state/commands";
import { useMoment } from "../state/moment";
import { messages } from "./messages";
import { ReplyForm } from "./ReplyForm";

const PLAN = { steps: [{ id: "first", title: "Do the task", dependsOn: [] }] };

/** The planner must answer in JSON, which nobody should have to write from nothing. */
const OUTLINES: Partial<Record<Purpose, object>> = {
  create: PLAN,
  revise: PLAN,
  evaluate: { completed: false, evidence: [] },
};

/** By run and request, so that a half-written reply outlasts a look at another screen. */
const useWritten = create<Record<string, AssistantMessage | undefined>>(() => ({}));

export default function PlayTheModel({ turn: { seq } }: { turn: TurnView }): ReactNode {
  const t = useMessages(messages);
  const { view, run } = useMoment();
  const request = view.requests.at(seq);

  const key = `${run?.info.id}:${seq}`;
  const outline = OUTLINES[request.purpose];
  const message = useWritten((all) => all[key]) ?? {
    role: "assistant",
    content: outline ? pretty(outline) : "",
    calls: [],
  };
  const setMessage = (next: AssistantMessage): void => useWritten.setState({ [key]: next });

  return (
    <form
      aria-label={t("playTitle")}
      className="flex flex-col gap-2 rounded-control bg-model-soft p-2"
      onSubmit={(event) => {
        event.preventDefault();
        command((it) => it.reply(seq, message));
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
      <ReplyForm request={request} seq={seq} message={message} onChange={setMessage} />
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
