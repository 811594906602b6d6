// Renames the scenario where its name stands, and deletes or resets it.

import { Pencil } from "lucide-react";
import { useState, type KeyboardEvent, type ReactNode } from "react";
import { isComposing } from "../app/keys";
import { AskDialog } from "../controls/AskDialog";
import { Button, IconButton } from "../controls/Button";
import { TextInput } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { useLanguage } from "../i18n/language";
import { headingOf, useTerms } from "../i18n/terms";
import { discardDraft, useScenario, useScenarioEdit } from "../state/draft";
import { isOwn } from "../state/library";
import { messages } from "./messages";

export function ScenarioActions({ id, onRename }: { id: string; onRename: () => void }): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const [isAsking, setIsAsking] = useState(false);
  const action = terms(isOwn(id) ? "delete" : "reset");

  return (
    <div className="flex">
      {isOwn(id) && <IconButton icon={Pencil} label={t("renameScenario")} onClick={onRename} />}
      <Button size="small" variant="ghost" onClick={() => setIsAsking(true)}>
        {action}
      </Button>
      {isAsking && (
        <AskDialog
          title={t(isOwn(id) ? "deleteTitle" : "discardTitle")}
          action={action}
          onConfirm={() => discardDraft(id)}
          onClose={() => setIsAsking(false)}
        >
          <Consequence id={id} />
        </AskDialog>
      )}
    </div>
  );
}

function Consequence({ id }: { id: string }): ReactNode {
  const t = useMessages(messages);
  const { title = t("untitled") } = headingOf(useScenario(), useLanguage());

  return isOwn(id) ? t("discardOwn", { title }) : t("discardDraft");
}

/** Each keystroke is saved like any other edit, and Escape puts the old name back. */
export function TitleInput({ onDone }: { onDone: () => void }): ReactNode {
  const editScenario = useScenarioEdit();
  const scenario = useScenario();
  const language = useLanguage();
  const [{ title, zh }] = useState(scenario);
  const [text, setText] = useState(headingOf(scenario, language).title ?? "");

  function type(typed: string): void {
    const name = typed.trim();
    setText(typed);

    // A translation of the old name would go on showing in its place.
    const { title: translated, ...rest } = zh ?? {};
    editScenario(name ? { title: name, zh: zh && rest } : { title, zh });
  }

  function onKeyDown({ key, nativeEvent }: KeyboardEvent): void {
    if (isComposing(nativeEvent)) return;

    if (key === "Escape") editScenario({ title, zh });
    if (key === "Escape" || key === "Enter") onDone();
  }

  return (
    <TextInput
      autoFocus
      value={text}
      onChange={type}
      onFocus={({ target }) => target.select()}
      onKeyDown={onKeyDown}
      onBlur={onDone}
    />
  );
}
