// Offers to bring edited settings into the open run, or into a fork of it.

import type { ReactNode } from "react";
import { sameJson } from "../../core/json";
import type { Scenario, SettingsPatch } from "../../core/scenario";
import { DEFAULT_LOOP, NO_DEFAULTS, settingsOf, type Defaults } from "../../core/settings";
import { missingVariables } from "../../core/variables";
import type { RunView } from "../../views/run-view";
import { simulatedUsersOf } from "../../views/standing";
import { messages as agentMessages } from "../agent/messages";
import { Button } from "../controls/Button";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { useDraftCode } from "../source/draft-code";
import { useLoop } from "../state/built-ins";
import { command, forkRun, isUnfinished, startRun } from "../state/commands";
import { useScenario } from "../state/draft";
import { useOptionalMoment } from "../state/moment";
import { useScenarioAt } from "../state/run-scenario";
import { messages } from "./messages";

/** A patch is stored as JSON, where "back to the default" has to be spelt out. It keeps its braces. */
function speltOut(
  scenario: Scenario,
  { system, tools }: Pick<Defaults, "system"> & { tools: readonly string[] },
): SettingsPatch {
  const { sourcesOff, code, ...settings } = settingsOf(
    { ...scenario, vars: undefined },
    { ...NO_DEFAULTS, system, tools: [...tools] },
  );
  return settings;
}

function patchBetween(before: SettingsPatch, after: SettingsPatch): SettingsPatch {
  const changed = Object.entries(after).filter(
    ([name, value]) => !sameJson(value, before[name as keyof SettingsPatch]),
  );
  return Object.fromEntries(changed);
}

/** A difference in what a run keeps from its start, which no patch or fork can change. */
function fixedDifference(
  view: RunView,
  now: Scenario,
  code?: string,
): "otherLoop" | "otherCode" | "otherValues" | undefined {
  const ran = view.start.scenario;
  if ((now.loop ?? DEFAULT_LOOP) !== (ran.loop ?? DEFAULT_LOOP)) return "otherLoop";
  if (code !== undefined && code !== view.settingsAt(view.last).code) return "otherCode";

  return sameJson(ran.vars, now.vars) && sameJson(ran.output, now.output) ? undefined : "otherValues";
}

/** These are fixed too, but a fork with other settings is still worth having under the old ones. */
function reviewOf(scenario: Scenario): unknown[] {
  return [scenario.expect, simulatedUsersOf(scenario)];
}

export default function ApplyNotice(): ReactNode {
  const t = useMessages(messages);
  const words = useMessages(agentMessages);
  const scenario = useScenario();
  const moment = useOptionalMoment();
  const scenarioAt = useScenarioAt(moment?.view);
  const loop = useLoop(scenario.loop);
  const code = useDraftCode();
  if (moment?.run?.agent) return <Notice className="rounded-none">{words("setupIsCopy")}</Notice>;
  if (!moment || !scenarioAt || !loop) return null;

  const { view, cursor, run } = moment;
  // Setup shows today's defaults, and the run has those that it was made with.
  const patchAt = (seq: number): SettingsPatch =>
    patchBetween(speltOut(scenarioAt(seq), view.defaults), speltOut(scenario, loop));
  const patch = patchAt(view.last);
  if (!scenario.task.trim() || missingVariables(scenario).length > 0) return null;

  const notice = { tone: "harness", className: "sticky top-0 z-10 rounded-none" } as const;
  const isPatched = Object.keys(patch).length > 0;
  const checksDiffer = !sameJson(reviewOf(scenarioAt(view.last)), reviewOf(scenario));
  const fixed = fixedDifference(view, scenario, code) ?? (checksDiffer && !isPatched && "otherChecks");
  if (fixed) {
    const restart = (
      <Button size="small" onClick={() => startRun()}>
        {t("runAfresh")}
      </Button>
    );
    return (
      <Notice {...notice} action={restart}>
        {t(fixed)}
      </Notice>
    );
  }
  if (!isPatched) return null;

  // The run may have been changed since the cursor too, and the fork should have all that Setup shows.
  const fork = (): void => forkRun(cursor, { kind: "settings", patch: { ...patchAt(cursor), ...patch } });
  const action = (
    <>
      {isUnfinished(run) && (
        <Button size="small" onClick={() => command((it, id) => it.changeSettings(id, patch))}>
          {t("apply")}
        </Button>
      )}
      <Button size="small" onClick={fork}>
        {t("forkWith")}
      </Button>
    </>
  );

  return (
    <Notice {...notice} action={action}>
      {t("differs")} {checksDiffer && t("keepsChecks")}
    </Notice>
  );
}
