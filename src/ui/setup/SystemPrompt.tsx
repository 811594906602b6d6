// The system prompt, in Setup.

import { lazy, Suspense, useState, type ReactNode } from "react";
import { Button } from "../controls/Button";
import { ErrorBoundary } from "../controls/ErrorBoundary";
import { Field } from "../controls/Field";
import { TextArea } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { useTerms } from "../i18n/terms";
import { useLoop } from "../state/built-ins";
import { useDraft, useScenario, useScenarioEdit } from "../state/draft";
import { messages } from "./messages";

const TryPrompt = lazy(() => import("../browser-model/TryPrompt"));

export function SystemPrompt(): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const editScenario = useScenarioEdit();
  const id = useDraft((draft) => draft.id);
  const { loop, system } = useScenario();
  const standard = useLoop(loop)?.system ?? "";
  const [editedIn, setEditedIn] = useState<string>();

  function edit(text: string | undefined): void {
    editScenario({ system: text });
    setEditedIn(text === undefined ? undefined : id);
  }

  const reset = system !== undefined && (
    <Button size="small" variant="ghost" onClick={() => edit(undefined)}>
      {terms("reset")}
    </Button>
  );

  return (
    <>
      <Field label={t("system")} action={reset}>
        <TextArea maxRows={4} value={system ?? standard} onChange={edit} />
      </Field>
      <ErrorBoundary>
        <Suspense>{editedIn === id && <TryPrompt followsEdit />}</Suspense>
      </ErrorBoundary>
    </>
  );
}
