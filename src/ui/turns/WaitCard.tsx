// A call that waits for the user: an approval, with its diff or arguments, or a question.

import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from "react";
import { argumentText } from "../../views/arguments";
import type { CallView } from "../../views/turns";
import { Button } from "../controls/Button";
import { Code } from "../controls/Code";
import { TextInput } from "../controls/TextInput";
import { Changes } from "../files/Changes";
import { useMessages } from "../i18n/catalogue";
import { goOn, type Job } from "../state/commands";
import { useMoment } from "../state/moment";
import { useWritten } from "../state/written";
import { messages } from "./messages";

/** The next card may have taken this one's place, and the second half of a double click must not answer it unread. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return;

  event.preventDefault();
  event.stopPropagation();
}

export function WaitCard({ call: { seq, call, asked } }: { call: CallView }): ReactNode {
  const t = useMessages(messages);
  const { view, run } = useMoment();
  const [text = "", setText] = useWritten<string>(run?.info.id ?? "", `answer:${seq}`);
  const [answered, setAnswered] = useState<CallView["asked"]>();
  const form = useRef<HTMLFormElement>(null);

  // Answering one card takes the focus away with it, so the next takes it up.
  const { size } = view.turns.waits;
  useEffect(() => {
    if (document.activeElement === document.body) form.current?.focus({ preventScroll: true });
  }, [size]);

  async function respond(job: Job): Promise<void> {
    setAnswered(asked);
    if (await goOn(job)) setText();
    else setAnswered(undefined);
  }

  const answer = (given: string): void => void respond((it, id) => it.answer(id, seq, given));
  const decide = (approved: boolean): void =>
    void respond((it, id) => it.approve(id, seq, approved, approved ? undefined : text.trim() || undefined));
  const title = asked?.type === "question.asked" ? asked.question.text : t("approveTitle", { name: call.name });

  return (
    <form
      ref={form}
      tabIndex={-1}
      aria-label={title}
      className="focus-inside flex flex-col gap-2 border-t bg-user-soft p-2"
      onClickCapture={ignoreSecondClick}
      onSubmit={(event) => {
        event.preventDefault();
        if (asked?.type === "question.asked") answer(text);
        else decide(false);
      }}
    >
      <p className="font-semibold wrap-anywhere whitespace-pre-wrap">{title}</p>

      {asked?.type === "question.asked" ? (
        <fieldset disabled={answered === asked} className="flex min-w-0 flex-wrap gap-1.5">
          {asked.question.choices?.map((choice, index) => (
            <Button key={index} className="max-w-full" onClick={() => answer(choice)}>
              <span className="truncate">{choice}</span>
            </Button>
          ))}
          <TextInput
            className="flex-1 basis-40"
            aria-label={t("yourAnswer")}
            placeholder={t("yourAnswer")}
            value={text}
            onChange={setText}
          />
          <Button variant="primary" type="submit" disabled={!text.trim()}>
            {t("send")}
          </Button>
        </fieldset>
      ) : (
        <>
          {asked?.preview ? (
            <Changes before={view.treeAt(asked.seq)} changes={asked.preview} />
          ) : (
            <Code text={argumentText(call)} />
          )}
          <fieldset disabled={answered === asked} className="flex min-w-0 flex-wrap gap-1.5">
            <Button variant="primary" onClick={() => decide(true)}>
              {t("approve")}
            </Button>
            <Button type="submit">{t("deny")}</Button>
            <TextInput
              className="flex-1 basis-40"
              aria-label={t("denyReason")}
              placeholder={t("denyReason")}
              value={text}
              onChange={setText}
            />
          </fieldset>
        </>
      )}
    </form>
  );
}
