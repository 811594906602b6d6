// Asks before a run goes on with a server that was chosen for something else.

import type { ReactNode } from "react";
import { AskDialog } from "../controls/AskDialog";
import { useMessages } from "../i18n/catalogue";
import { useServerQuestion } from "../state/run-model";
import { messages } from "./question-messages";

export function ServerQuestion(): ReactNode {
  const t = useMessages(messages);
  const { question } = useServerQuestion();
  if (!question) return null;

  const { servers, answer } = question;

  return (
    <AskDialog title={t("title")} action={t("goOn")} onConfirm={() => answer(true)} onClose={() => answer(false)}>
      {t("hint", { models: servers.join(", ") })}
    </AskDialog>
  );
}
