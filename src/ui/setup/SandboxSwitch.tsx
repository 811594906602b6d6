// Chooses where the scenario's tests and commands run.

import type { ReactNode } from "react";
import { SANDBOX_KINDS } from "../../core/sandbox";
import { Select } from "../controls/Select";
import { useMessages } from "../i18n/catalogue";
import { useScenario, useScenarioEdit } from "../state/draft";
import { messages } from "./messages";

export function SandboxSwitch(): ReactNode {
  const t = useMessages(messages);
  const editScenario = useScenarioEdit();
  const { sandbox = "embedded" } = useScenario();
  const options = SANDBOX_KINDS.map((value) => ({ value, label: t(value) }));

  return (
    <div className="flex h-9 items-center justify-between gap-2 border-t pr-2 pl-3">
      <span aria-hidden className="shrink-0 font-semibold">
        {t("sandbox")}
      </span>
      <Select
        small
        aria-label={t("sandbox")}
        value={sandbox}
        options={options}
        onChange={(chosen) => editScenario({ sandbox: chosen })}
      />
    </div>
  );
}
