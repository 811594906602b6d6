// The switch for `compact`, which only a loop that can summarise has.

import type { ReactNode } from "react";
import { SUMMARISE } from "../../core/compaction";
import { Checkbox } from "../controls/Checkbox";
import { useMessages } from "../i18n/catalogue";
import { useLoop } from "../state/built-ins";
import { useScenario, useScenarioEdit } from "../state/draft";
import { messages } from "./source-messages";

export function useCanCompact(loop: string | undefined): boolean {
  return useLoop(loop)?.purposes.some(({ purpose }) => purpose === SUMMARISE.purpose) ?? false;
}

export function CompactSwitch({ isShort }: { isShort?: boolean }): ReactNode {
  const t = useMessages(messages);
  const { loop, compact = false } = useScenario();
  const editScenario = useScenarioEdit();
  if (!useCanCompact(loop)) return null;

  return (
    <Checkbox
      className={isShort ? "items-center! gap-1.5! text-xs *:mt-0!" : undefined}
      title={isShort ? t("compactInFull") : undefined}
      checked={compact}
      onChange={(on) => editScenario({ compact: on || undefined })}
    >
      {t(isShort ? "compact" : "compactInFull")}
    </Checkbox>
  );
}
