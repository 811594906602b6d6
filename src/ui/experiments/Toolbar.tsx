// The experiment's title, what it is made of, and the buttons that set it up.

import { ChevronsUpDown, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { DEFAULT_LOOP } from "../../core/settings";
import { checkCount } from "../checks/count";
import { Button, IconButton } from "../controls/Button";
import { useMessages } from "../i18n/catalogue";
import { useLoop, useLoopTitles } from "../state/built-ins";
import { showDialog } from "./dialogs/open";
import { InlineInput } from "./InlineInput";
import { messages } from "./messages";
import { RunButtons } from "./RunButtons";
import { useBench } from "./state/bench";
import { change, copyVariant } from "./state/edits";

export function Toolbar(): ReactNode {
  const t = useMessages(messages);
  const bench = useBench();
  const { title = "", repeats, variants } = bench.experiment;

  return (
    <div className="flex shrink-0 flex-wrap items-center gap-x-2 gap-y-1.5">
      <div className="flex min-w-0 grow basis-72 items-center">
        <h2 className="flex min-w-0 text-lg font-bold">
          <InlineInput
            aria-label={t("title")}
            placeholder={t("untitled")}
            value={title}
            onChange={(text) => change(bench, { title: text || undefined })}
          />
        </h2>
        <IconButton icon={ChevronsUpDown} label={t("allExperiments")} onClick={() => showDialog({ name: "list" })} />
        <Contents />
      </div>

      <div className="flex flex-wrap items-center gap-2">
        <Button onClick={() => showDialog({ name: "checks" })}>{t("toolsAndChecks")}</Button>
        <Button onClick={() => showDialog({ name: "options" })}>{t("repeatsAre", { count: repeats })}</Button>
        <Button
          icon={Plus}
          aria-label={t("addVariant")}
          onClick={() => copyVariant(bench, variants.length - 1, t("variant"))}
        >
          {t("variant")}
        </Button>
        <Button onClick={() => showDialog({ name: "export" })}>{t("export")}</Button>
        <RunButtons />
      </div>
    </div>
  );
}

function Contents(): ReactNode {
  const t = useMessages(messages);
  const { scenarios, columns } = useBench();
  const [first = { task: "" }] = scenarios;
  const loopTitle = useLoopTitles();
  const standardTools = useLoop(first.loop)?.tools;

  const checks = checkCount(first);
  const hasCaseChecks = columns.some((column) => /^__expected/i.test(column));

  const parts =
    scenarios.length === 1
      ? [
          loopTitle(first.loop ?? DEFAULT_LOOP),
          t("toolCount", { count: (first.tools ?? standardTools ?? []).length }),
          (checks > 0 || !hasCaseChecks) && t("checkCount", { count: checks }),
          hasCaseChecks && t("caseChecks"),
        ]
      : [t("scenarioCount", { count: scenarios.length })];

  return (
    <button
      type="button"
      title={t("chooseScenarios")}
      className="h-6.5 min-w-0 shrink-[99] truncate rounded-control px-1.5 text-muted hover:bg-neutral-soft hover:text-ink"
      onClick={() => showDialog({ name: "scenarios" })}
    >
      {parts.filter(Boolean).join(" · ")}
    </button>
  );
}
