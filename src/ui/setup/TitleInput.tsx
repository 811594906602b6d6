// Renames the scenario where its name stands. Each keystroke is saved like any other edit, and Escape undoes them.

import { useState, type KeyboardEvent, type ReactNode } from "react";
import { isComposing } from "../app/keys";
import { TextInput } from "../controls/TextInput";
import { useLanguage } from "../i18n/language";
import { headingOf } from "../i18n/terms";
import { useScenario, useScenarioEdit } from "../state/draft";

export default function TitleInput({ onDone }: { onDone: () => void }): ReactNode {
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
