// Why a run stops, and the status that follows from each reason.

import type { Problem } from "./problem";

export const STATUS_OF = {
  final_answer: "completed",
  terminated: "completed",
  user_input_required: "waiting",
  approval_required: "waiting",
  transcript_ended: "waiting",
  blocked_plan: "blocked",
  cancelled: "cancelled",
  max_steps: "failed",
  max_tool_calls: "failed",
  model_error: "failed",
  invalid_model_output: "failed",
  code_error: "failed",
  script_exhausted: "failed",
} as const;

export type StopReason = keyof typeof STATUS_OF;
export type Status = (typeof STATUS_OF)[StopReason];

export interface Stop {
  reason: StopReason;
  answer?: string;
  problem?: Problem;
}

export function isCompleted(stop: Stop): boolean {
  return STATUS_OF[stop.reason] === "completed";
}
