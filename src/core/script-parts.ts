// Which field of a scenario holds the scripted replies for a purpose.

export type ScriptPart = "script" | "reflections" | "planner" | "replies";

/** The purposes of the models that are not the agent. They belong to no loop, and are scripted under `replies`. */
export const CONSULTED = ["judge", "user"] as const;
export type Consulted = (typeof CONSULTED)[number];

/** The first five loops' purposes have fields of their own. Every other purpose is scripted under `replies`. */
const PARTS = new Map<string, ScriptPart>([
  ["turn", "script"],
  ["synthesise", "script"],
  ["reflect", "reflections"],
  ["create", "planner"],
  ["evaluate", "planner"],
  ["revise", "planner"],
]);

export function scriptPartOf(purpose: string): ScriptPart {
  return PARTS.get(purpose) ?? "replies";
}
