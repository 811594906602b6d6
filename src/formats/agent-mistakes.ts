// Checks a scenario's sub-agents.

import type { Scenario } from "../core/scenario";
import type { Mistake } from "./document";

export function agentMistakes({ tools = [] }: Scenario): Mistake[] {
  return tools.flatMap((tool, index) =>
    typeof tool !== "string" && tool.agent && tool.parameters
      ? [
          {
            path: ["tools", index, "parameters"],
            reason: "a sub-agent's one argument is task, so it takes no parameters",
          },
        ]
      : [],
  );
}
