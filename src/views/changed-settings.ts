// Says what a change of settings changed, in the words of a scenario file.

import type { Limits } from "../core/limits";
import type { Scenario, SettingsPatch } from "../core/scenario";
import { settingsOf } from "../core/settings";

/** Limits are given one by one with their values, since "limits" would not tell two budgets apart. */
export function changedSettings(before: Scenario, patch: SettingsPatch): string {
  const was = settingsOf(before).limits;
  const now = settingsOf({ ...before, ...patch }).limits;
  const limits = (Object.keys(now) as (keyof Limits)[])
    .filter((name) => was[name] !== now[name])
    .map((name) => `${name} ${was[name]} → ${now[name]}`);

  return Object.keys(patch)
    .flatMap((name) => (name === "limits" && limits.length > 0 ? limits : name))
    .join(", ");
}
