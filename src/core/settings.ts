// The part of a scenario that steers a run and may change during one, with its defaults.

import { DEFAULT_LIMITS, type Limits } from "./limits";
import type { Scenario } from "./scenario";
import type { LoopName } from "./vocabulary";

export const DEFAULT_LOOP: LoopName = "function-calling";

type Optional = "system" | "tools";
type Defaulted = "prompts" | "execution" | "queues" | "hooks" | "policy" | "protect" | "reflect" | "sourcesOff";

/** A change of settings, in the words of a scenario file. Each field given replaces the old one whole. */
export type SettingsPatch = Partial<Pick<Scenario, "task" | "limits" | Optional | Defaulted>>;

export interface Settings extends Pick<Scenario, "task" | Optional>, Required<Pick<Scenario, Defaulted>> {
  limits: Limits;
}

export function settingsOf(scenario: Scenario): Settings {
  return {
    task: scenario.task,
    system: scenario.system,
    tools: scenario.tools,
    prompts: scenario.prompts ?? {},
    limits: { ...DEFAULT_LIMITS, ...scenario.limits },
    execution: scenario.execution ?? "parallel",
    queues: scenario.queues ?? {},
    hooks: scenario.hooks ?? {},
    policy: scenario.policy ?? {},
    protect: scenario.protect ?? true,
    reflect: scenario.reflect ?? Boolean(scenario.reflections?.length),
    sourcesOff: scenario.sourcesOff ?? [],
  };
}
