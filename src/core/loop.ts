// What a loop declares about itself. The engine, the scenario's checks and the page know loops only through this.

import type { Context } from "./context";
import type { ProblemParams } from "./problem";
import type { Purpose } from "./purpose";
import type { Source } from "./request";
import type { Settings } from "./settings";
import type { Stop } from "./stop";
import { fillTemplate } from "./variables";
import type { BuiltInTool } from "./vocabulary";
import type { Words } from "./words";

export interface Prompt {
  title: Words;
  /** A template, with `{names}` that the loop fills. */
  text: string;
}

/** Code to start a loop of one's own from. */
export interface Template {
  title: Words;
  code: string;
  /** The bundled scenario whose tools and script suit it. */
  scenario: string;
}

export interface LoopDeclaration {
  title: Words;
  /** Raised whenever the loop would call its context in another order. New wording needs no new version. */
  version: number;
  /** The built-in tools that it gets when a scenario names none. */
  tools: readonly BuiltInTool[];
  system: string;
  /** Its other prompts, by the name under which a scenario's `prompts` replaces them. */
  prompts: Record<string, Prompt>;
  purposes: readonly Purpose[];
  /** Only for a loop that runs the scenario's `code`. The first serves a scenario that has none. */
  templates?: readonly Template[];
}

export interface Loop extends LoopDeclaration {
  /**
   * Makes one run's memory. The function returned is called again whenever a stopped run is continued.
   * `inherited` is what another agent's model had been sent, for the loop that takes over a fork of an import.
   */
  open(inherited: readonly Source[]): (context: Context) => Promise<Stop>;
}

/** The run's own wording comes first. The declared one serves a run that was made before the loop had this prompt. */
export function fillPrompt<Name extends string>(
  declared: Record<Name, Prompt>,
  name: Name,
  { prompts, vars }: Settings,
  values: ProblemParams,
): string {
  return fillTemplate(prompts[name] ?? declared[name].text, vars, values);
}
