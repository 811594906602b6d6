// An Agent Skill: a folder of instructions that a model loads when it needs them.

import type { Problem } from "./problem";

/** Where a workspace keeps skills. Of two with one name, the one in the earlier folder is used. */
export const SKILL_FOLDERS = [".agents/skills", "skills", ".claude/skills"];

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
