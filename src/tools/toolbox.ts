// Turns a scenario's list of tools into tools that run.

import type { Tree } from "../core/files";
import type { ToolSpec } from "../core/messages";
import type { CodeRunner, Sandbox, SandboxKind } from "../core/sandbox";
import type { ToolDefinition } from "../core/scenario";
import type { Defaults } from "../core/settings";
import { specOf, type Tool } from "../core/tool";
import { isOwnTool, type BuiltInTool } from "../core/vocabulary";
import { skillsIn } from "../workspace/skills";
import { askUser } from "./ask-user";
import { describedBy } from "./descriptions";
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

export function builtInTools(
  sandbox: Sandbox,
  skills: string[] = [],
  skillFolders?: string[],
): Record<BuiltInTool, Tool> {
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
    load_skill: loadSkill(skills, skillFolders),
    read_skill_resource: readSkillResource(skills, skillFolders),
  };
}

/** The built-in tools as a model is told of them today, on this kind of sandbox. */
export function builtInSpecs(kind: SandboxKind): ToolSpec[] {
  return Object.values(builtInTools(idleSandbox(kind))).map(specOf);
}

/** Describing a tool runs nothing. */
function idleSandbox(kind: SandboxKind): Sandbox {
  const refuse = (): Promise<never> => Promise.reject(new TypeError("This sandbox runs nothing."));
  return { kind, prepare: refuse, runTests: refuse, exec: refuse };
}

/** The function gives the same array until the entries or the workspace's skills change. */
export function createToolbox(
  { sandbox, code }: Sandboxes,
  { descriptions, skillFolders }: Defaults,
): (entries: Entries, tree: Tree) => readonly Tool[] {
  // A run and its sub-agents each have their own entries.
  const built = new WeakMap<Entries, { skills: string; tools: Tool[] }>();

  return (entries, tree) => {
    const names = skillsIn(tree, skillFolders).found.map(({ name }) => name);
    const skills = names.join("\n");
    const last = built.get(entries);
    if (last?.skills === skills) return last.tools;

    const builtIn = Object.values(builtInTools(sandbox, names, skillFolders)).map((tool) =>
      describedBy(descriptions, tool),
    );
    const tools = build(entries, builtIn, names.length > 0, code);
    built.set(entries, { skills, tools });

    return tools;
  };
}

function build(entries: Entries, builtIn: Tool[], hasSkills: boolean, code: CodeRunner): Tool[] {
  return entries.flatMap((entry) => {
    const definition = typeof entry === "string" ? { name: entry } : entry;
    const { name } = definition;
    if (isOwnTool(definition)) return [adjusted(ownTool(definition, code), definition)];

    const isUseless = !hasSkills && (name === "load_skill" || name === "read_skill_resource");
    const tool = builtIn.find((each) => each.name === name);
    return tool && !isUseless ? [adjusted(tool, definition)] : [];
  });
}

function adjusted(tool: Tool, { description = tool.description, sequential, terminate }: ToolDefinition): Tool {
  const execute: Tool["execute"] = async (args, environment) => ({
    ...(await tool.execute(args, environment)),
    terminate,
  });
  return { ...tool, description, sequential: sequential || tool.sequential, ...(terminate && { execute }) };
}
