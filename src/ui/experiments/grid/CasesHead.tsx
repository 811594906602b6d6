// The head of the first column: where the cases came from, the task that they fill in, and their columns.

import { clsx } from "clsx";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { isReserved } from "../../../core/cases";
import { Button } from "../../controls/Button";
import { PromptEditor } from "../../controls/PromptEditor";
import { useMessages } from "../../i18n/catalogue";
import { showDialog } from "../dialogs/open";
import { messages } from "../messages";
import { useBench } from "../state/bench";
import { changeScenario } from "../state/edits";

export function CasesHead({ onAdd }: { onAdd: () => void }): ReactNode {
  const t = useMessages(messages);
  const bench = useBench();
  const { stored, experiment, scenarios, isKnown } = bench;
  const { cases } = experiment;
  const source = [stored.casesFile, cases ? t("rowCount", { count: cases.length }) : t("noneYet")];

  return (
    <div role="columnheader" aria-label={t("cases")} className="flex flex-col gap-2 px-3 pt-1.5 pb-2.5">
      <div className="flex h-6.5 shrink-0 items-center gap-2">
        <h3 className="shrink-0 font-semibold">{t("cases")}</h3>
        <span className="truncate text-muted">{source.filter(Boolean).join(" · ")}</span>
      </div>

      {scenarios.length === 1 ? (
        <label className="flex flex-col gap-1">
          <span className="text-xs text-muted">{t("task")}</span>
          <PromptEditor
            aria-label={t("task")}
            className="max-h-18"
            value={scenarios[0]?.task ?? ""}
            isKnown={isKnown}
            onChange={(task) => changeScenario(bench, 0, { task })}
          />
        </label>
      ) : (
        <p className="text-muted">{t("eachOwnTask")}</p>
      )}
      <Columns />

      <div className="mt-auto flex flex-wrap gap-1.5">
        <Button size="small" icon={Plus} aria-label={t("addCase")} onClick={onAdd}>
          {t("case")}
        </Button>
        <Button size="small" onClick={() => showDialog({ name: "cases" })}>
          {t("fromTable")}
        </Button>
      </div>
    </div>
  );
}

function Columns(): ReactNode {
  const t = useMessages(messages);
  const { columns } = useBench();
  if (columns.length === 0) return null;

  return (
    <div className="flex flex-col gap-1 text-xs">
      <span aria-hidden className="text-muted">
        {t("columns")}
      </span>
      <ul aria-label={t("columns")} tabIndex={0} className="flex max-h-10 flex-wrap gap-1 overflow-y-auto font-mono">
        {columns.map((column) => (
          <li
            key={column}
            title={isReserved(column) ? undefined : `{{${column}}}`}
            className={clsx(
              "max-w-full truncate rounded px-1",
              isReserved(column) ? "bg-neutral-soft text-neutral" : "bg-user-soft text-user",
            )}
          >
            {column}
          </li>
        ))}
      </ul>
    </div>
  );
}
