// Turns a scenario's list of tools into tools that run.

import type { Tree } from "../core/files";
import type { CodeRunner, Sandbox } from "../core/sandbox";
import type { ToolDefinition } from "../core/scenario";
import type { Tool } from "../core/tool";
import { isBuiltIn, isOwnTool, type BuiltInTool } from "../core/vocabulary";
import { skillsIn } from "../workspace/skills";
import { askUser } from "./ask-user";
import { ownTool } from "./own";
import { listFiles, searchFiles, viewFile } from "./read";
import { bash, runTests } from "./run";
import { loadSkill, readSkillResource } from "./skills";
import { deleteFile, replaceInFile, writeFile } from "./write";

export interface Sandboxes {
  sandbox: Sandbox;
  code: CodeRunner;
}

type Entries = readonly (string | ToolDefinition)[];

export function builtInTools(sandbox: Sandbox, skills: string[] = []): Record<BuiltInTool, Tool> {
  return {
    list_files: listFiles,
    view_file: viewFile,
    search_files: searchFiles,
    replace_in_file: replaceInFile,
    write_file: writeFile,
    delete_file: deleteFile,
    run_tests: runTests(sandbox),
    bash: bash(sandbox),
    ask_user: askUser,
    load_skill: loadSkill(skills),
    read_skill_resource: readSkillResource(skills),
  };
}

/** The function gives the same array until the entries or the workspace's skills change. */
export function createToolbox(sandboxes: Sandboxes): (entries: Entries, tree: Tree) => readonly Tool[] {
  let last: { entries: Entries; skills: string; tools: Tool[] } | undefined;

  return (entries, tree) => {
    const names = skillsIn(tree).found.map(({ name }) => name);
    const skills = names.join("\n");
    if (last?.entries !== entries || last.skills !== skills)
      last = { entries, skills, tools: build(entries, names, sandboxes) };

    return last.tools;
  };
}

function build(entries: Entries, skills: string[], { sandbox, code }: Sandboxes): Tool[] {
  const builtIn = builtInTools(sandbox, skills);

  return entries.flatMap((entry) => {
    const definition = typeof entry === "string" ? { name: entry } : entry;
    const { name } = definition;
    if (isOwnTool(definition)) return [adjusted(ownTool(definition, code), definition)];

    const isUseless = skills.length === 0 && (name === "load_skill" || name === "read_skill_resource");
    return isBuiltIn(name) && !isUseless ? [adjusted(builtIn[name], definition)] : [];
  });
}

function adjusted(tool: Tool, { description = tool.description, sequential, terminate }: ToolDefinition): Tool {
  const execute: Tool["execute"] = async (args, environment) => ({
    ...(await tool.execute(args, environment)),
    terminate,
  });
  return { ...tool, description, sequential: sequential || tool.sequential, ...(terminate && { execute }) };
}
