// Checks that a simulated user played its part to the end. Half a conversation is not what the scenario describes.

import type { Check } from "../../core/checks";
import { dueSimulation, failureOfUser } from "../../views/user-turns";
import { unjudged, type Examination } from "./examination";
import { problem } from "./problems";

export function checkUser({ view }: Examination): Check[] {
  const due = dueSimulation(view);
  if (!due) return [];

  const { problem: why = problem("user_unfinished"), asked } = failureOfUser(view.events) ?? {};
  return [{ kind: "user", subject: due.persona, ...unjudged(why), ...(asked && { asked }) }];
}
