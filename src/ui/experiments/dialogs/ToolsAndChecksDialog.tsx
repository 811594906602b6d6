// A scenario's tools and checks, and who judges. Tools, files and the script are edited in the Playground.

import { useState, type ReactNode } from "react";
import { varsOf } from "../../../core/cases";
import type { Scenario } from "../../../core/scenario";
import { toolName } from "../../../core/vocabulary";
import { navigate } from "../../app/router";
import { ChecksForm } from "../../checks/ChecksForm";
import { Badge } from "../../controls/Badge";
import { Button } from "../../controls/Button";
import { Dialog } from "../../controls/Dialog";
import { Field } from "../../controls/Field";
import { Notice } from "../../controls/Notice";
import { Select } from "../../controls/Select";
import { useMessages } from "../../i18n/catalogue";
import { useLoop } from "../../state/built-ins";
import { addScenario } from "../../state/draft";
import { useBench, type Bench } from "../state/bench";
import { editExperiment } from "../state/documents";
import { change, changeScenario } from "../state/edits";
import { DoneButton } from "./DoneButton";
import { messages } from "./messages";
import { closeDialog } from "./open";
import { SeatFields } from "./SeatFields";

export function ToolsAndChecksDialog(): ReactNode {
  const t = useMessages(messages);
  const bench = useBench();
  const { stored, experiment, scenarios, titles } = bench;
  const [chosen, setChosen] = useState(0);
  const index = Math.min(chosen, scenarios.length - 1);
  const scenario = scenarios[index] as Scenario;
  const standardTools = useLoop(scenario.loop)?.tools;
  const tools = (scenario.tools ?? standardTools ?? []).map(toolName);

  return (
    <Dialog title={t("toolsAndChecks")} footer={<DoneButton />} onClose={closeDialog}>
      {scenarios.length > 1 && (
        <Field label={t("scenario")}>
          <Select value={index} options={titles.map((label, value) => ({ value, label }))} onChange={setChosen} />
        </Field>
      )}

      <div className="flex flex-wrap items-center gap-1.5">
        <h3 className="mr-1 font-semibold">{t("tools")}</h3>
        {tools.length === 0 && <span className="text-muted">{t("noTools")}</span>}
        {tools.map((name) => (
          <Badge key={name} mono tone="tool">
            {name}
          </Badge>
        ))}
        <Button size="small" className="ml-auto" onClick={() => editInPlayground(bench, index)}>
          {t("editInPlayground")}
        </Button>
      </div>

      <h3 className="border-t pt-3 font-semibold">{t("checks")}</h3>
      <Adjusted index={index} />
      <ChecksForm
        key={index}
        owner={`${stored.id}/${index}`}
        scenario={scenario}
        onChange={(fields) => changeScenario(bench, index, fields)}
      />

      <div className="flex flex-col gap-3 border-t pt-3">
        <SeatFields label={t("judge")} seat={experiment.judge} onChange={(judge) => change(bench, { judge })} />
        {(experiment.user ?? scenario.user?.some(({ simulate }) => simulate)) && (
          <SeatFields
            label={t("simulatedUser")}
            usual={t("asJudge")}
            seat={experiment.user}
            onChange={(user) => change(bench, { user })}
          />
        )}
      </div>
    </Dialog>
  );
}

/** Says that the task or the checks no longer follow the Playground's. */
function Adjusted({ index }: { index: number }): ReactNode {
  const t = useMessages(messages);
  const { id, experiment, adjustments = {} } = useBench().stored;
  const name = experiment.scenarios[index];
  if (typeof name !== "string") return null;

  const { task, ...checks } = adjustments[name] ?? {};
  if (Object.keys(checks).length === 0) return null;

  const reset = (): void =>
    editExperiment(id, { adjustments: { ...adjustments, [name]: task === undefined ? {} : { task } } });
  return (
    <Notice
      action={
        <Button size="small" onClick={reset}>
          {t("useScenarios")}
        </Button>
      }
    >
      {t("adjusted")}
    </Notice>
  );
}

/** A scenario that is written into the experiment becomes one of the user's, with the first case's values to try. */
function editInPlayground(bench: Bench, index: number): void {
  const { scenarios, cases: [first] = [] } = bench.experiment;
  const entry = scenarios[index] as string | Scenario;
  const name =
    typeof entry === "string"
      ? entry
      : addScenario(first ? { ...entry, vars: { ...varsOf(first, bench.wanted), ...entry.vars } } : entry);

  change(bench, { scenarios: scenarios.with(index, name) });
  navigate({ screen: "playground", path: [name] });
}
