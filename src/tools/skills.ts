// The tools that load a skill's instructions, and then its files one by one.

import * as z from "zod";
import { ProblemError } from "../core/problem";
import type { Skill, Skills } from "../core/skill";
import type { Tool } from "../core/tool";
import { normalisePath } from "../workspace/paths";
import { skillsIn } from "../workspace/skills";
import { defineTool } from "./define";
import { problem } from "./problems";
import { readText } from "./read";

const LOAD_PARAMETERS = { name: z.string() };
const READ_PARAMETERS = { name: z.string(), path: z.string().describe("Relative to the skill's folder") };

/** Not `z.enum`, which would move a name such as "2024" to the front. */
function offering<Shape extends { name: z.ZodString }>(names: string[], parameters: Shape): Shape {
  return names.length > 0 ? { ...parameters, name: parameters.name.meta({ enum: names }) } : parameters;
}

function findSkill({ found }: Skills, name: string): Skill {
  const skill = found.find((each) => each.name === name);
  if (!skill) throw new ProblemError(problem("skill_missing", { name }));

  return skill;
}

export function loadSkill(names: string[], folders?: string[]): Tool {
  return defineTool({
    name: "load_skill",
    description: "Loads a skill's instructions.",
    parameters: offering(names, LOAD_PARAMETERS),
    execute(args, { tree }) {
      const { name, instructions, resources } = findSkill(skillsIn(tree, folders), args.name);
      const files = resources.length > 0 ? `\n\nIts files, for read_skill_resource: ${resources.join(", ")}` : "";

      return { content: instructions + files, details: { kind: "skill", name } };
    },
  });
}

export function readSkillResource(names: string[], folders?: string[]): Tool {
  return defineTool({
    name: "read_skill_resource",
    description: "Reads one of a skill's files.",
    parameters: offering(names, READ_PARAMETERS),
    async execute(args, { tree }) {
      const { name, folder, resources } = findSkill(skillsIn(tree, folders), args.name);
      const path = normalisePath(args.path);
      if (!resources.includes(path)) {
        throw new ProblemError(problem("resource_missing", { name, path, known: resources.join(", ") || "none" }));
      }

      const { text: content } = await readText(tree, `${folder}/${path}`);
      return { content, details: { kind: "skill", name, resource: path } };
    },
  });
}
