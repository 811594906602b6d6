// The part of a scenario that steers a run and may change during one, with its defaults.

import type { Scenario } from "./scenario";

export const LOOP_NAMES = ["function-calling", "react", "plan-execute", "coding", "harness"] as const;
export type LoopName = (typeof LOOP_NAMES)[number];

export const HOOK_NAMES = [
  "beforeToolCall",
  "afterToolCall",
  "prepareRequest",
  "transformContext",
  "convertToLlm",
  "finishTurn",
] as const;
export type HookName = (typeof HOOK_NAMES)[number];

export const DEFAULT_LOOP: LoopName = "function-calling";

export const DEFAULT_LIMITS = {
  maxSteps: 12,
  maxToolCalls: 24,
  toolTimeoutMs: 10_000,
  contextTokens: 32_000,
  maxOutputChars: 16_000,
  maxRetries: 2,
  maxParallelSteps: 4,
};
export type Limits = typeof DEFAULT_LIMITS;

export const LIMIT_RANGES: Record<keyof Limits, { min: number; max: number }> = {
  maxSteps: { min: 1, max: 100_000 },
  maxToolCalls: { min: 0, max: 1_000_000 },
  toolTimeoutMs: { min: 1, max: 600_000 },
  contextTokens: { min: 1, max: 10_000_000 },
  maxOutputChars: { min: 100, max: 1_000_000 },
  maxRetries: { min: 0, max: 10 },
  maxParallelSteps: { min: 1, max: 32 },
};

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
