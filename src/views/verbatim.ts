// Keeps what a run recorded from being filled again when it becomes part of a scenario with variables.

import type { Scenario } from "../core/scenario";
import { mapTexts, missingVariables, VARIABLE } from "../core/variables";

/** A value goes in once, so a variable that holds two braces can spell a text that looks like a variable. */
export function withVerbatim(settings: Scenario, recorded: Partial<Scenario>): Scenario {
  const { vars } = settings;
  if (!vars) return { ...settings, ...recorded };

  let name = "braces";
  while (Object.hasOwn(vars, name) && vars[name] !== "{{") name += "_";

  const spell = <Part>(part: Part): Part =>
    mapTexts(part, (text) => text.replace(VARIABLE, (whole) => `{{${name}}}${whole.slice(2)}`));
  // A change of settings was recorded with its own braces, which are still to be filled.
  const user = recorded.user?.map((entry) => (entry.change ? entry : spell(entry)));
  const scenario = { ...settings, ...spell(recorded), ...(user && { user }) };

  return missingVariables(scenario).includes(name) ? { ...scenario, vars: { ...vars, [name]: "{{" } } : scenario;
}
