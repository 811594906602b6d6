// Finds a scenario's sub-agents. It is apart from their schema, so that the page's first load needs no Zod.

import type { Agent } from "./agent";
import type { ToolDefinition } from "./scenario";

/** How many sub-agents may be at work, each within the one before. */
export const MOST_NESTED_AGENTS = 3;

const AGENT_SCRIPT_PARTS = ["script", "reflections", "summaries", "planner", "lanes", "replies"] as const;

export type AgentScript = Pick<Agent, (typeof AGENT_SCRIPT_PARTS)[number]>;
export type AgentTool = ToolDefinition & { agent: Agent };

export function isAgentTool(entry: string | ToolDefinition): entry is AgentTool {
  return typeof entry !== "string" && entry.agent !== undefined;
}

export function agentsIn(tools: readonly (string | ToolDefinition)[] = []): AgentTool[] {
  return tools.filter(isAgentTool);
}

export function hasScript(agent: Agent): boolean {
  return AGENT_SCRIPT_PARTS.some((part) => agent[part] !== undefined);
}
