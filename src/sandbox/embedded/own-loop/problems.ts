// How a user's own loop can fail in its sandbox.

import { defineProblems } from "../../../core/problem";

export const problem = defineProblems({
  loop_threw: "{reason}",
  loop_threw_at: "Line {line}: {reason}",
  loop_spins:
    "The loop ran for {ms} ms without waiting for the model or a tool, and was stopped. It may be in an endless loop.",
  loop_spins_at:
    "The loop ran for {ms} ms without waiting for the model or a tool, and was stopped near line {line}. It may be in an endless loop.",
  loop_never_settles: "The loop waits for a promise that nothing will settle.",
  loop_floods: "The loop made more than {limit} calls without waiting for one. An await may be missing.",
  loop_value_too_large: "The loop passed on more than {limit} characters at once.",
});
