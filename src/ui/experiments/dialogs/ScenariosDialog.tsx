// Chooses the scenarios that an experiment runs.

import type { ReactNode } from "react";
import { SCENARIO_NAMES, SUITE_NAMES } from "../../../scenarios/list";
import { Button } from "../../controls/Button";
import { Checkbox } from "../../controls/Checkbox";
import { Dialog } from "../../controls/Dialog";
import { useMessages } from "../../i18n/catalogue";
import { useBundledTitles } from "../../setup/ScenarioPicker";
import { isOwn, useLibrary } from "../../state/library";
import { useBench } from "../state/bench";
import { change, removeScenario } from "../state/edits";
import { DoneButton } from "./DoneButton";
import { messages } from "./messages";
import { closeDialog } from "./open";

/** Experiments use the embedded sandbox, which cannot install a package. */
const OFFERED = SCENARIO_NAMES.filter((name) => name !== "npm-package");

export function ScenariosDialog(): ReactNode {
  const t = useMessages(messages);
  const bench = useBench();
  const { scenarios: entries } = bench.experiment;
  const { saved } = useLibrary();
  const bundled = useBundledTitles();

  const own = Object.keys(saved).filter(isOwn);
  const listed: unknown[] = [...own, ...OFFERED, ...SUITE_NAMES];
  const others = entries.filter((entry) => !listed.includes(entry));
  const add = (names: typeof entries): void => change(bench, { scenarios: [...new Set([...entries, ...names])] });

  function titleOf(entry: (typeof entries)[number]): string {
    if (typeof entry !== "string") return bench.titles[entries.indexOf(entry)] ?? "";
    if (isOwn(entry)) return saved[entry] ?? t("deletedScenario");

    const title = bundled[entry] ?? entry;
    return entry in saved ? t("editedScenario", { title }) : title;
  }

  const group = (legend: string, members: typeof entries): ReactNode =>
    members.length > 0 && (
      <fieldset className="grid gap-x-3 sm:grid-cols-2">
        <legend className="mb-1 font-semibold">{legend}</legend>
        {members.map((entry, place) => (
          <Checkbox
            key={place}
            checked={entries.includes(entry)}
            disabled={entries.length === 1 && entries[0] === entry}
            onChange={(isOn) => (isOn ? add([entry]) : removeScenario(bench, entries.indexOf(entry)))}
          >
            {titleOf(entry)}
          </Checkbox>
        ))}
      </fieldset>
    );

  const footer = (
    <>
      <Button className="mr-auto" onClick={() => add(SUITE_NAMES)}>
        {t("addSuite")}
      </Button>
      <DoneButton />
    </>
  );

  return (
    <Dialog title={t("scenarios")} footer={footer} onClose={closeDialog}>
      <p className="text-muted">{t("scenariosHint")}</p>
      {group(t("yours"), [...others, ...own])}
      {group(t("examples"), OFFERED)}
      {group(t("suite"), SUITE_NAMES)}
    </Dialog>
  );
}
