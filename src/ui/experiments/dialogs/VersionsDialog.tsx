// The prompts that have been run or replaced, each against the one that a variant has now, and ready to be brought back.

import type { ReactNode } from "react";
import type { Variant } from "../../../core/experiment";
import { Button } from "../../controls/Button";
import { Dialog } from "../../controls/Dialog";
import { DiffView } from "../../controls/DiffView";
import { useMessages } from "../../i18n/catalogue";
import { locales, useLanguage } from "../../i18n/language";
import { useBench } from "../state/bench";
import { restorePrompt } from "../state/edits";
import { letterOf } from "../state/variants";
import { messages } from "./messages";
import { closeDialog } from "./open";

export function VersionsDialog({ index }: { index: number }): ReactNode {
  const t = useMessages(messages);
  const locale = locales[useLanguage()];
  const bench = useBench();
  const variant = bench.experiment.variants[index] as Variant;
  const now = bench.prompts[index] ?? "";

  const others = (bench.stored.versions ?? []).filter(({ system }) => system !== now);
  const versions = others.toSorted((a, b) => Number(b.variant === variant.name) - Number(a.variant === variant.name));

  function restore(system: string | undefined): void {
    restorePrompt(bench, index, system);
    closeDialog();
  }

  const footer = variant.system !== undefined && (
    <Button onClick={() => restore(undefined)}>{t("useScenarioPrompt")}</Button>
  );

  return (
    <Dialog title={t("versions", { letter: letterOf(index) })} footer={footer} onClose={closeDialog}>
      <p className="text-muted">{t(versions.length > 0 ? "versionsHint" : "noVersions")}</p>
      <ul className="flex flex-col gap-3">
        {versions.map(({ variant: name, system, date }) => (
          <li key={system} className="overflow-hidden rounded-control border">
            <div className="flex items-center gap-2 border-b py-1 pr-1 pl-2.5">
              <span className="truncate font-semibold">{name}</span>
              <time className="mr-auto shrink-0 text-muted">{new Date(date).toLocaleString(locale)}</time>
              <Button size="small" onClick={() => restore(system)}>
                {t("bringBack")}
              </Button>
            </div>
            <DiffView before={`${now}\n`} after={`${system}\n`} lines={8} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
