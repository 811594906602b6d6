// The scenario's tools, with its loop's defaults filled in.

import type { ToolDefinition } from "../../core/scenario";
import { toolName } from "../../core/vocabulary";
import { useLoop } from "../state/built-ins";
import { useScenario } from "../state/draft";

export function useToolEntries(): readonly (string | ToolDefinition)[] {
  const { tools, loop } = useScenario();
  const declared = useLoop(loop);

  return tools ?? declared?.tools ?? [];
}

export function useToolNames(): string[] {
  return useToolEntries().map(toolName);
}
