// Checks a scenario's sub-agents.

import { isAgentTool, type AgentTool } from "../core/agent-tools";
import type { Scenario } from "../core/scenario";
import { BUILT_IN_TOOLS, toolName } from "../core/vocabulary";
import type { Mistake } from "./document";
import { loopNameMistakes } from "./loop-names";
import type { Path } from "./yaml";

export function agentMistakes({ tools = [] }: Scenario): Mistake[] {
  const known = [...new Set([...tools.map(toolName), ...BUILT_IN_TOOLS])];
  return tools.flatMap((tool, index) => (isAgentTool(tool) ? mistakesIn(tool, ["tools", index], known) : []));
}

function mistakesIn({ agent, parameters }: AgentTool, base: Path, known: string[]): Mistake[] {
  const reason = "a sub-agent's one argument is task, so it takes no parameters";

  return [
    ...(parameters ? [{ path: [...base, "parameters"], reason }] : []),
    ...loopNameMistakes(agent, [...base, "agent"]),
    ...(agent.tools ?? []).flatMap((name, index, names): Mistake[] => {
      const path = [...base, "agent", "tools", index];
      if (names.indexOf(name) !== index) return [{ path, reason: `the tool "${name}" is listed twice` }];

      return known.includes(name) ? [] : [{ path, name, valid: known }];
    }),
  ];
}
