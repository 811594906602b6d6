// Offers to bring edited settings into the open run, or into a fork of it.

import type { ReactNode } from "react";
import { sameJson } from "../../core/json";
import type { Scenario, SettingsPatch } from "../../core/scenario";
import { DEFAULT_LOOP, settingsOf, type Defaults } from "../../core/settings";
import { Button } from "../controls/Button";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { command, forkRun, isUnfinished, startRun } from "../state/commands";
import { useScenario } from "../state/draft";
import { useOptionalMoment } from "../state/moment";
import { useScenarioAt } from "../state/run-scenario";
import { messages } from "./messages";

/** A patch is stored as JSON, where "back to the default" has to be spelt out. */
function patchBetween(before: Scenario, after: Scenario, defaults: Defaults): SettingsPatch {
  function spelt(scenario: Scenario): SettingsPatch {
    const { sourcesOff, ...settings } = settingsOf(scenario, defaults);
    return { ...settings, prompts: scenario.prompts ?? {} };
  }

  const was = spelt(before);
  const changed = Object.entries(spelt(after)).filter(
    ([name, value]) => !sameJson(value, was[name as keyof SettingsPatch]),
  );
  return Object.fromEntries(changed);
}

export function ApplyNotice(): ReactNode {
  const t = useMessages(messages);
  const scenario = useScenario();
  const moment = useOptionalMoment();
  const scenarioAt = useScenarioAt(moment?.view);
  if (!moment || !scenarioAt) return null;

  const { view, cursor, run } = moment;
  const patchAt = (seq: number): SettingsPatch => patchBetween(scenarioAt(seq), scenario, view.defaultsAt(seq));
  const patch = patchAt(view.last);
  if (!scenario.task.trim()) return null;

  const notice = { tone: "harness", className: "sticky top-0 z-10 rounded-none" } as const;
  if ((scenario.loop ?? DEFAULT_LOOP) !== (view.start.scenario.loop ?? DEFAULT_LOOP)) {
    const restart = (
      <Button size="small" onClick={() => startRun()}>
        {t("runAfresh")}
      </Button>
    );
    return (
      <Notice {...notice} action={restart}>
        {t("otherLoop")}
      </Notice>
    );
  }
  if (Object.keys(patch).length === 0) return null;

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
      {t("differs")}
    </Notice>
  );
}
