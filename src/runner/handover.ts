// What a journal records when a loop is given a scenario: today's defaults, so that tomorrow's change nothing in it.

import type { SandboxKind } from "../core/sandbox";
import type { Scenario } from "../core/scenario";
import type { Defaults } from "../core/settings";
import { loopOf } from "../loops/list";
import { descriptionsOf } from "../tools/descriptions";
import { builtInSpecs } from "../tools/toolbox";

export function handoverFor(
  scenario: Scenario,
  sandbox: SandboxKind,
): { scenario: Scenario; defaults: Defaults; loopVersion: number } {
  const { system, prompts, tools, version, templates } = loopOf(scenario);

  const defaults = {
    system,
    prompts: Object.fromEntries(Object.entries(prompts).map(([name, { text }]) => [name, text])),
    tools: [...tools],
    descriptions: descriptionsOf(builtInSpecs(sandbox)),
    ...(templates && scenario.code === undefined && { code: templates[0]?.code }),
  };
  return { scenario, defaults, loopVersion: version };
}
