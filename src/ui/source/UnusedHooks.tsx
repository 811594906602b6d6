// Warns that an own loop does not run the hooks that shape a built-in loop's requests and turns.

import type { ReactNode } from "react";
import type { HookName } from "../../core/vocabulary";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { locales, useLanguage } from "../i18n/language";
import { useScenario } from "../state/draft";
import { messages } from "./messages";

const AROUND_TOOLS: string[] = ["beforeToolCall", "afterToolCall"] satisfies HookName[];

export default function UnusedHooks(): ReactNode {
  const t = useMessages(messages);
  const list = new Intl.ListFormat(locales[useLanguage()]);
  const unused = Object.keys(useScenario().hooks ?? {}).filter((name) => !AROUND_TOOLS.includes(name));

  return (
    unused.length > 0 && (
      <Notice tone="harness">{t("unusedHooks", { count: unused.length, names: list.format(unused) })}</Notice>
    )
  );
}
