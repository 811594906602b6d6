// What a variant changes in a scenario.

import type { Variant } from "./experiment";
import type { Scenario } from "./scenario";
import { toolName } from "./vocabulary";

/** `usualTools` are those of the scenario's own loop. Without them, only the tools that it names are described anew. */
export function applyVariant(scenario: Scenario, variant: Variant, usualTools?: readonly string[]): Scenario {
  const { loop, code, system, prompts, limits, reflect, descriptions = {} } = variant;

  const tools = (scenario.tools ?? usualTools)?.map((entry) => {
    const name = toolName(entry);
    return Object.hasOwn(descriptions, name)
      ? { ...(typeof entry === "object" && entry), name, description: descriptions[name] }
      : entry;
  });

  return {
    ...scenario,
    tools,
    loop: loop ?? scenario.loop,
    ...(code !== undefined && { code }),
    system: system ?? scenario.system,
    reflect: reflect ?? scenario.reflect,
    prompts: { ...scenario.prompts, ...prompts },
    limits: { ...scenario.limits, ...limits },
  };
}
