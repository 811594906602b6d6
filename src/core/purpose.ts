// What a model call is for. A loop declares its own purposes, and each request carries one.

import type { Words } from "./words";

/**
 * How the engine and the panels treat a call, whatever its purpose is named.
 * - A "turn" is the agent's own move. It is numbered, and counts against `maxSteps`.
 * - An "answer" writes the final answer from work that is already done.
 * - A "planner" call makes, judges or revises the plan.
 * - An "aside" is any other call, such as a reflection.
 */
export const ROLES = ["turn", "answer", "planner", "aside"] as const;
export type Role = (typeof ROLES)[number];

export interface Purpose {
  /** Any name. A script's replies and a journal's requests are kept apart by it. */
  purpose: string;
  role: Role;
  /** What the page calls it, if not by its name. */
  title?: Words;
}

export const TURN: Purpose = { purpose: "turn", role: "turn" };

/** Whether a reply with no calls is an answer for the user, or for a plan's step. */
export function mayAnswer({ role }: Purpose): boolean {
  return role === "turn" || role === "answer";
}
