// Side by side: any scenario under both protocols, a phase at a time, with ways to break it.

import { useState, type ReactNode } from "react";
import type { Scenario } from "../../../core/scenario";
import type { Fault } from "../../../scenarios/faults";
import type { Destination } from "../../app/route";
import { navigate, useRoute } from "../../app/router";
import { Button } from "../../controls/Button";
import { EmptyState } from "../../controls/EmptyState";
import { Failure } from "../../controls/Failure";
import { Loading } from "../../controls/Lazy";
import { Notice } from "../../controls/Notice";
import { useMessages } from "../../i18n/catalogue";
import { Stage } from "../Stage";
import { usePresenting } from "../state";
import { FaultButtons, FaultSelect } from "./BreakIt";
import { IN_SETUP, useChosenScenario, usePacked } from "./chosen-scenario";
import { Lockstep } from "./Lockstep";
import { messages } from "./messages";
import { useRealRun } from "./real-run";
import { RealRunRow } from "./RealModel";
import { ScenarioSelect } from "./ScenarioSelect";
import { useScriptRuns, type ScriptRuns } from "./script-runs";
import { SetAside } from "./SetAside";
import { TaskBar } from "./TaskBar";

export function LockstepPage(): ReactNode {
  const t = useMessages(messages);
  const { data: link, own, scenario: name } = useRoute(({ params }) => params);
  const { data: scenario, error } = useChosenScenario();
  const [started, setStarted] = useState<string>();

  if (error) return <Comparison instead={<Failure error={error} />} />;

  if (scenario === null) {
    const reason = own || name === IN_SETUP ? "notHere" : "noSuchExample";
    return <Comparison instead={<EmptyState title={t("notFound")}>{t(reason)}</EmptyState>} />;
  }

  // Opening a link runs nothing, so a scenario that came in one waits to be started.
  if (!scenario || link === undefined || link === started) return <Comparison scenario={scenario} />;

  const start = (
    <Button variant="primary" onClick={() => setStarted(link)}>
      {t("start")}
    </Button>
  );
  const offer = (
    <EmptyState title={scenario.title ?? t("fromLink")} action={start}>
      {t("startHint")}
    </EmptyState>
  );

  return <Comparison instead={offer} />;
}

/** `instead` is shown while there is no scenario to run. */
function Comparison({ scenario, instead }: { scenario?: Scenario; instead?: ReactNode }): ReactNode {
  const t = useMessages(messages);
  const route = useRoute();
  const isPresenting = usePresenting();
  const packed = usePacked(route.params.own === undefined ? undefined : scenario);
  const real = useRealRun(scenario);
  const script = useScriptRuns(scenario, route.params.fault);

  const shown: ScriptRuns = real.model ? real : script;
  const { pair, error, fault, faultObstacles, scriptObstacle, refusal } = shown;
  const total = pair?.frames.length || 1;
  const at = Math.min(total, Math.max(1, Math.trunc(Number(route.params.at ?? pair?.faultAt)) || 1));
  const frame = pair?.frames[at - 1];

  const withParams = (params: Destination["params"]): Destination => ({
    ...route,
    params: { ...route.params, ...params },
  });
  const picker = faultObstacles && {
    fault,
    obstacles: faultObstacles,
    onChange: (chosen?: Fault) => navigate(withParams({ fault: chosen, at: undefined }), { replace: true }),
  };
  const heading =
    fault && at === pair?.faultAt ? (`${fault}Seen` as const) : frame && at === total ? "end" : frame?.phase;

  return (
    <Stage
      label={t("lockstep")}
      heading={t(heading ?? "lockstep")}
      at={at}
      total={total}
      link={packed === undefined ? undefined : withParams({ own: undefined, data: packed })}
      onMove={(to) => navigate(withParams({ at: to }), { replace: true })}
      controls={
        <div className="flex gap-1.5 max-md:order-first max-md:w-full max-md:*:flex-1">
          <ScenarioSelect />
          {picker && <FaultSelect {...picker} />}
        </div>
      }
    >
      {instead && <div className="grid flex-1 content-center">{instead}</div>}
      {scenario && <TaskBar scenario={scenario} phase={frame?.phase} real={real} />}
      <RealRunRow real={real} />
      <Failure error={error} />
      {refusal && <Notice tone="harness">{t(refusal)}</Notice>}
      {scriptObstacle && (
        <div className="grid flex-1 content-center">
          <EmptyState title={t(scriptObstacle)}>{t("needsNoScript")}</EmptyState>
        </div>
      )}
      {pair && frame && <Lockstep pair={pair} frame={frame} />}
      {!pair && !error && !instead && !scriptObstacle && !real.model && <Loading />}
      {scenario && pair && <SetAside scenario={scenario} isAtEnd={at === total} />}
      {!isPresenting && picker && <FaultButtons {...picker} />}
    </Stage>
  );
}
