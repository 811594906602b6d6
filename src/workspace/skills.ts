// Finds a workspace's Agent Skills. Real skills often break the format, so a flaw is a warning wherever it can be.

import { parse } from "yaml";
import type { Tree } from "../core/files";
import { isObject, type JsonObject } from "../core/json";
import { problemOf, ProblemError, type Problem } from "../core/problem";
import type { Skill, Skills } from "../core/skill";
import { readableText } from "./decode";
import { problem } from "./problems";
import { pathsOf } from "./tree";

/** Where a run looked if its journal does not say. */
const FORMAT_1_FOLDERS = [".agents/skills", "skills"];
const SKILL_FILE = /^(?<folder>(?<home>.+)\/(?<folderName>[^/]+))\/SKILL\.md$/;
const FRONT_MATTER = /^\uFEFF?---[ \t]*\r?\n([^]*?)\r?\n---[ \t]*(?:\r?\n|$)/;
const VALID_NAME = /^[\p{Ll}\p{Lo}\d]+(-[\p{Ll}\p{Lo}\d]+)*$/u;
const LONGEST_NAME = 64;
const LONGEST_DESCRIPTION = 1024;

const known = new WeakMap<Tree, { folders: string[]; skills: Skills }>();
const decoded = new WeakMap<object, string>();

const isSkillFile = (path: string): boolean => path.endsWith("/SKILL.md");

/** Lets `skillsIn`, which cannot wait, read the skills of this tree that are not UTF-8. */
export async function decodeSkills({ files }: Tree): Promise<void> {
  for (const [path, content] of files) {
    if (typeof content !== "string" && isSkillFile(path)) decoded.set(content, await readableText(content));
  }
}

export function skillsIn(tree: Tree, folders = FORMAT_1_FOLDERS): Skills {
  const last = known.get(tree);
  if (last?.folders === folders) return last.skills;

  const skills = discover(tree, folders);
  known.set(tree, { folders, skills });

  return skills;
}

function skillFilesIn(tree: Tree, folders: string[]): string[] {
  const paths = [...tree.files.keys()].filter(isSkillFile).sort();
  return folders.flatMap((folder) => paths.filter((path) => SKILL_FILE.exec(path)?.groups?.home === folder));
}

function discover(tree: Tree, folders: string[]): Skills {
  const skills: Skills = { found: [], warnings: [] };

  for (const path of skillFilesIn(tree, folders)) {
    try {
      const skill = readSkill(tree, path);
      if (skills.found.some(({ name }) => name === skill.name))
        throw new ProblemError(problem("skill_clash", { path }));

      skills.found.push(skill);
      skills.warnings.push(...flawsOf(skill, path));
    } catch (error) {
      const reason = problemOf(error).message.split("\n")[0] ?? "";
      skills.warnings.push(
        error instanceof ProblemError ? error.problem : problem("skill_unreadable", { path, reason }),
      );
    }
  }

  return skills;
}

function readSkill(tree: Tree, path: string): Skill {
  const { folder = "", folderName = "" } = SKILL_FILE.exec(path)?.groups ?? {};
  const content = tree.files.get(path) ?? "";
  const text = typeof content === "string" ? content : decoded.get(content);
  if (text === undefined) throw new ProblemError(problem("skill_not_utf8", { path }));

  const [head = "", yaml = ""] = FRONT_MATTER.exec(text) ?? [];

  const { name, description } = readFields(yaml);
  if (typeof description !== "string" || !description.trim()) {
    throw new ProblemError(problem("skill_no_description", { path }));
  }

  const beside = pathsOf(tree).filter((each) => each.startsWith(`${folder}/`) && each !== path);
  return {
    name: typeof name === "string" && name ? name.normalize("NFKC") : folderName,
    description: description.trim(),
    folder,
    instructions: text.slice(head.length).trim(),
    resources: beside.map((each) => each.slice(folder.length + 1)),
  };
}

/** An unquoted colon in a description is common enough to deserve a second try. */
function readFields(yaml: string): JsonObject {
  let fields: unknown;
  try {
    fields = parse(yaml);
  } catch {
    fields = parse(yaml.replace(/^(description: *)([^"'|>].*)/m, (_, key: string, text) => key + JSON.stringify(text)));
  }

  return isObject(fields) ? fields : {};
}

function flawsOf({ name, description, folder }: Skill, path: string): Problem[] {
  const isNameSound = VALID_NAME.test(name) && name.length <= LONGEST_NAME && folder.endsWith(`/${name}`);

  return [
    ...(isNameSound ? [] : [problem("skill_bad_name", { path, name })]),
    ...(description.length > LONGEST_DESCRIPTION ? [problem("skill_long_description", { path })] : []),
  ];
}
