// The limits that a scenario may set on a run, with their defaults and ranges.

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

/** The largest context budget, which an imported run is given so that nothing is trimmed. It is shown as none. */
export const NO_BUDGET = 10_000_000;

export const LIMIT_RANGES: Record<keyof Limits, { min: number; max: number }> = {
  maxSteps: { min: 1, max: 100_000 },
  maxToolCalls: { min: 0, max: 1_000_000 },
  toolTimeoutMs: { min: 1, max: 600_000 },
  contextTokens: { min: 1, max: NO_BUDGET },
  maxOutputChars: { min: 100, max: 1_000_000 },
  maxRetries: { min: 0, max: 10 },
  maxParallelSteps: { min: 1, max: 32 },
};
