// An Agent Skill: a folder of instructions that a model loads when it needs them.

import type { Problem } from "./problem";

export interface Skill {
  name: string;
  description: string;
  folder: string;
  instructions: string;
  /** The other files in its folder, relative to it. */
  resources: string[];
}

export interface Skills {
  found: Skill[];
  /** Flaws in skills that loaded anyway, and why others were skipped. */
  warnings: Problem[];
}
