// Says so when a run has ended without using a prompt that was edited for it.

import { useMemo, type ReactNode } from "react";
import type { SettingsPatch } from "../../core/scenario";
import type { RunView } from "../../views/run-view";
import { unusedPrompts } from "../../views/unused-prompts";
import { Button } from "../controls/Button";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { forkRun } from "../state/commands";
import { messages } from "./messages";

export function UnusedPrompts({ view }: { view: RunView }): ReactNode {
  const t = useMessages(messages);
  // This reads the whole journal, and every move of the cursor draws the notice again.
  const names = useMemo(() => unusedPrompts(view), [view]);
  if (names.length === 0) return null;

  const changes = view.events.filter((event) => event.type === "settings.changed");
  const patch = changes.reduce<SettingsPatch>((all, change) => ({ ...all, ...change.patch }), {});
  const action = changes.some(({ seq }) => view.turnAt(seq)) && (
    <Button size="small" onClick={() => forkRun(0, { kind: "settings", patch })}>
      {t("forkFromStart")}
    </Button>
  );

  return (
    <Notice tone="harness" action={action}>
      {t("unusedPrompts", { names: names.map((name) => (name === "system" ? t("systemPrompt") : name)).join(", ") })}
    </Notice>
  );
}
