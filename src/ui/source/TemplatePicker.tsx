// Puts a template in the editor. It asks first, unless what is there is a template too.

import { useState, type ReactNode } from "react";
import type { Template } from "../../core/loop";
import { AskDialog } from "../controls/AskDialog";
import { Select } from "../controls/Select";
import { useMessages } from "../i18n/catalogue";
import { useWords } from "../i18n/terms";
import { useLoop } from "../state/built-ins";
import { OWN_LOOP } from "../state/draft";
import { messages } from "./messages";

const TYPED = -1;

export function TemplatePicker({ code, onChange }: { code: string; onChange: (code: string) => void }): ReactNode {
  const t = useMessages(messages);
  const words = useWords();
  const templates = useLoop(OWN_LOOP)?.templates ?? [];
  const [asked, setAsked] = useState<Template>();

  const current = templates.findIndex((template) => template.code === code);
  const options = [
    { value: TYPED, label: t("templates"), disabled: true },
    ...templates.map(({ title }, value) => ({ value, label: words(title) })),
  ];

  function choose(index: number): void {
    const template = templates[index] as Template;
    if (current === TYPED && code.trim()) setAsked(template);
    else onChange(template.code);
  }

  return (
    <>
      <Select small aria-label={t("template")} value={current} options={options} onChange={choose} />
      {asked && (
        <AskDialog
          title={t("replaceTitle")}
          action={t("replace")}
          onConfirm={() => onChange(asked.code)}
          onClose={() => setAsked(undefined)}
        >
          {t("replaceHint", { title: words(asked.title) })}
        </AskDialog>
      )}
    </>
  );
}
