// What the model is told: the task, the system prompt and the values of their variables.

import { Table } from "lucide-react";
import { Suspense, type ReactNode } from "react";
import { modifierName } from "../app/keys";
import { navigate } from "../app/router";
import { Button } from "../controls/Button";
import { ErrorBoundary } from "../controls/ErrorBoundary";
import { Field } from "../controls/Field";
import { lazyAhead } from "../controls/lazy-ahead";
import { useMessages } from "../i18n/catalogue";
import { useIsPromptLarge } from "../playground/layout-store";
import { editDraft, useDraft, useScenario, useScenarioEdit } from "../state/draft";
import { messages } from "./messages";
import { PromptInput } from "./PromptInput";
import { SystemPrompt } from "./SystemPrompt";

const Variables = lazyAhead(() => import("./Variables"));

export function Prompts(): ReactNode {
  const t = useMessages(messages);
  const editScenario = useScenarioEdit();
  const { id, fromRun } = useDraft();
  const { task } = useScenario();
  const isLarge = useIsPromptLarge();

  function tryOnCases(): void {
    // A run's scenario is not saved until it is edited.
    if (fromRun) editDraft(id, {});
    navigate({ screen: "experiments", path: ["new"], params: { scenario: id } });
  }

  return (
    <div className="flex grow flex-col gap-2.5 px-3 pt-2.5 pb-3">
      <Field label={t("task")} error={!task.trim() && t("needTask")}>
        <PromptInput rows={isLarge ? 4 : 6} value={task} onChange={(text) => editScenario({ task: text })} />
      </Field>
      <SystemPrompt />
      <ErrorBoundary>
        <Suspense>
          <Variables key={id} />
        </Suspense>
      </ErrorBoundary>
      <div className="flex items-center justify-between gap-2">
        <Button size="small" icon={Table} onClick={tryOnCases}>
          {t("manyCases")}
        </Button>
        {isLarge && (
          <span className="text-xs text-muted max-md:hidden">{t("runKey", { key: `${modifierName()}+Enter` })}</span>
        )}
      </div>
    </div>
  );
}
