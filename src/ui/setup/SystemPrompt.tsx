// The system prompt, in Setup.

import { clsx } from "clsx";
import { Expand, Shrink } from "lucide-react";
import { lazy, Suspense, useState, type MouseEvent, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { Button, IconButton } from "../controls/Button";
import { ErrorBoundary } from "../controls/ErrorBoundary";
import { Field } from "../controls/Field";
import { useMessages } from "../i18n/catalogue";
import { useTerms } from "../i18n/terms";
import { enlargePrompt, useIsPromptLarge } from "../playground/layout-store";
import { useLoop } from "../state/built-ins";
import { useDraft, useScenario, useScenarioEdit } from "../state/draft";
import { messages } from "./messages";
import { PromptInput } from "./PromptInput";

const TryPrompt = lazy(() => import("../browser-model/TryPrompt"));

export function SystemPrompt(): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const editScenario = useScenarioEdit();
  const id = useDraft((draft) => draft.id);
  const { loop, system, rules = [] } = useScenario();
  const standard = useLoop(loop)?.system ?? "";
  const isLarge = useIsPromptLarge();
  const [editedIn, setEditedIn] = useState<string>();
  const isReadByRules = rules.some(({ when }) => when.system !== undefined);

  function edit(text: string | undefined): void {
    editScenario({ system: text });
    setEditedIn(text === undefined ? undefined : id);
  }

  // The fields change places, so the prompt is looked for again.
  function toggle({ currentTarget }: MouseEvent): void {
    flushSync(() => enlargePrompt(!isLarge));
    currentTarget.scrollIntoView({ block: isLarge ? "center" : "end" });
  }

  const actions = (
    <div className="-mr-1.5 flex">
      {system !== undefined && (
        <Button size="small" variant="ghost" onClick={() => edit(undefined)}>
          {terms("reset")}
        </Button>
      )}
      <IconButton icon={isLarge ? Shrink : Expand} label={t(isLarge ? "shrink" : "enlarge")} onClick={toggle} />
    </div>
  );

  return (
    <>
      <Field label={t("system")} action={actions} className={clsx(isLarge && "grow")}>
        <PromptInput rows={isLarge ? "fill" : 4} value={system ?? standard} onChange={edit} />
      </Field>
      <ErrorBoundary>
        <Suspense>{editedIn === id && !isReadByRules && <TryPrompt followsEdit />}</Suspense>
      </ErrorBoundary>
    </>
  );
}
