// Warns, before a run, that the script calls tools that are off or deleted, as it may once the loop has been switched.

import type { ReactNode } from "react";
import { calledTools, missingTools } from "../../scenarios/called-tools";
import { Button } from "../controls/Button";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { locales, useLanguage } from "../i18n/language";
import { useBuiltIns } from "../state/built-ins";
import { useScenario } from "../state/draft";
import { usePreferences } from "../state/preferences";
import { messages } from "./messages";
import { useToolEdits } from "./tool-edits";

export default function MissingTools({ className }: { className?: string }): ReactNode {
  const t = useMessages(messages);
  const list = new Intl.ListFormat(locales[useLanguage()]);
  const scenario = useScenario();
  const { tools, deleted, turnOn, restore } = useToolEdits();
  const isScripted = usePreferences(({ model }) => model === "scripted");
  // Until the loops' defaults arrive, every tool would seem to be off.
  const isKnown = useBuiltIns() !== undefined;
  if (!isScripted || !isKnown) return null;

  const offered = tools.map(({ name }) => name);
  const gone = deleted.findLast(
    ({ tool: { name } }) => !offered.includes(name) && calledTools(scenario, [...offered, name]).includes(name),
  );
  if (gone) {
    const undo = (
      <Button size="small" onClick={() => restore(gone)}>
        {t("restoreTool")}
      </Button>
    );
    return (
      <Notice role="status" tone="harness" className={className} action={undo}>
        {t("calledToolDeleted", { name: gone.tool.name })}
      </Notice>
    );
  }

  const missing = missingTools(scenario, offered);
  if (missing.length === 0) return null;

  const count = missing.length;
  const remedy = (
    <Button size="small" onClick={() => turnOn(missing)}>
      {t("turnOn", { count })}
    </Button>
  );

  return (
    <Notice role="status" tone="harness" className={className} action={remedy}>
      {t("missingTools", { count, names: list.format(missing) })}
    </Notice>
  );
}
