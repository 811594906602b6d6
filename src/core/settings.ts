// The part of a scenario that steers a run and may change during one, with its defaults.

import { DEFAULT_LIMITS, type Limits } from "./limits";
import type { Scenario, SettingsPatch } from "./scenario";
import { fillText, type Vars } from "./variables";

export const DEFAULT_LOOP = "function-calling";

/** The wording that a run takes from its loop and the built-in tools. Its journal keeps a copy. */
export interface Defaults extends LoopDefaults {
  /** By the name of a built-in tool, or of one of its arguments, as in "bash.command". */
  descriptions: Record<string, string>;
  /** Where the run looks for skills. Absent from a journal of format 1. */
  skillFolders?: string[];
}

export interface LoopDefaults {
  system: string;
  prompts: Record<string, string>;
  /** The tools that a scenario gets when it names none. */
  tools: string[];
  /** What a user's own loop runs when the scenario has no code. */
  code?: string;
}

export const NO_DEFAULTS: Defaults = { system: "", prompts: {}, tools: [], descriptions: {} };

export interface Settings extends Required<SettingsPatch> {
  limits: Limits;
  /** `task` and `system` have been filled with these. A prompt is filled when its loop fills in its own names. */
  vars?: Vars;
  /** The source of a user's own loop. */
  code?: string;
}

export function settingsOf(scenario: Scenario, defaults = NO_DEFAULTS): Settings {
  const { vars, code = defaults.code } = scenario;

  return {
    ...(vars && { vars }),
    ...(code !== undefined && { code }),
    task: fillText(scenario.task, vars),
    system: fillText(scenario.system ?? defaults.system, vars),
    tools: scenario.tools ?? defaults.tools,
    prompts: { ...defaults.prompts, ...scenario.prompts },
    limits: { ...DEFAULT_LIMITS, ...scenario.limits },
    execution: scenario.execution ?? "parallel",
    queues: scenario.queues ?? {},
    hooks: scenario.hooks ?? {},
    policy: scenario.policy ?? {},
    protect: scenario.protect ?? true,
    reflect: scenario.reflect ?? Boolean(scenario.reflections?.length),
    compact: scenario.compact ?? false,
    sourcesOff: scenario.sourcesOff ?? [],
  };
}
