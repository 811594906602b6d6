// Offers to bring edited settings into the open run, or into a fork of it.

import type { ReactNode } from "react";
import { sameJson } from "../../core/json";
import type { Scenario } from "../../core/scenario";
import { DEFAULT_LOOP, settingsOf, type SettingsPatch } from "../../core/settings";
import { Button } from "../controls/Button";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { command, forkRun, isUnfinished, startRun } from "../state/commands";
import { useScenario } from "../state/draft";
import { useOptionalMoment } from "../state/moment";
import { useDefaults } from "../state/worker";
import { messages } from "./messages";

export function ApplyNotice(): ReactNode {
  const t = useMessages(messages);
  const scenario = useScenario();
  const moment = useOptionalMoment();
  const defaults = useDefaults();
  if (!moment || !defaults || moment.view.start.imported) return null;

  // A patch is stored as JSON, where "back to the default" has to be spelt out.
  const { view, cursor, run } = moment;
  const { system, tools } = defaults.loops[view.start.scenario.loop ?? DEFAULT_LOOP];
  const spelt = (each: Scenario): SettingsPatch => {
    const { sourcesOff, ...settings } = settingsOf(each);
    return { ...settings, system: settings.system ?? system, tools: settings.tools ?? [...tools] };
  };

  const now = spelt(view.scenarioAt(view.last));
  const changed = Object.entries(spelt(scenario)).filter(
    ([name, value]) => !sameJson(value, now[name as keyof SettingsPatch]),
  );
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
  if (changed.length === 0) return null;

  const patch = Object.fromEntries(changed) as SettingsPatch;
  const action = (
    <>
      {isUnfinished(run) && (
        <Button size="small" onClick={() => command((it, id) => it.changeSettings(id, patch))}>
          {t("apply")}
        </Button>
      )}
      <Button size="small" onClick={() => forkRun(cursor, { kind: "settings", patch })}>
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
