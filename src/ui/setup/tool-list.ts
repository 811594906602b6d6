// The scenario's tools, with its loop's defaults filled in.

import type { ToolDefinition } from "../../core/scenario";
import { DEFAULT_LOOP } from "../../core/settings";
import { toolName } from "../../core/vocabulary";
import { useScenario } from "../state/draft";
import { useDefaults } from "../state/worker";

export function useToolEntries(): readonly (string | ToolDefinition)[] {
  const { tools, loop = DEFAULT_LOOP } = useScenario();
  const defaults = useDefaults();

  return tools ?? defaults?.loops[loop].tools ?? [];
}

export function useToolNames(): string[] {
  return useToolEntries().map(toolName);
}
