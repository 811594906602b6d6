// What a journal records when a loop is given a scenario: today's defaults, so that tomorrow's change nothing in it.

import type { SandboxKind } from "../core/sandbox";
import type { Scenario } from "../core/scenario";
import type { Defaults, LoopDefaults } from "../core/settings";
import { SKILL_FOLDERS } from "../core/skill";
import { loopOf } from "../loops/list";
import { descriptionsOf } from "../tools/descriptions";
import { builtInSpecs } from "../tools/toolbox";

export function handoverFor(
  scenario: Scenario,
  sandbox: SandboxKind,
): { scenario: Scenario; defaults: Defaults; loopVersion: number } {
  const { defaults, loopVersion } = loopHandoverFor(scenario);
  const descriptions = descriptionsOf(builtInSpecs(sandbox));

  return { scenario, defaults: { ...defaults, descriptions, skillFolders: SKILL_FOLDERS }, loopVersion };
}

/** The loop's own part, which is all that a sub-agent needs. */
export function loopHandoverFor(agent: Pick<Scenario, "loop" | "code">): {
  defaults: LoopDefaults;
  loopVersion: number;
} {
  const { system, prompts, tools, version, templates } = loopOf(agent);

  const defaults = {
    system,
    prompts: Object.fromEntries(Object.entries(prompts).map(([name, { text }]) => [name, text])),
    tools: [...tools],
    ...(templates && agent.code === undefined && { code: templates[0]?.code }),
  };
  return { defaults, loopVersion: version };
}
