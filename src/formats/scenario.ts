// Reads a scenario file, with the checks that need more than its schema.

import { distance } from "fastest-levenshtein";
import type { FileContent } from "../core/files";
import { problemOf } from "../core/problem";
import { scenarioSchema, type Scenario, type SettingsPatch, type ToolDefinition } from "../core/scenario";
import { BUILT_IN_TOOLS, isBuiltIn, isObjectSchema, isOwnTool, toolName } from "../core/vocabulary";
import { checkWorkspaceSize } from "../workspace/limits";
import { normalisePath } from "../workspace/paths";
import { agentMistakes } from "./agent-mistakes";
import { checkMistakes } from "./check-mistakes";
import { readDocument, type Mistake } from "./document";
import { loopNameMistakes } from "./loop-names";
import type { Path } from "./yaml";

const MOST_TYPOS = 2;

export function readScenario(text: string): Scenario {
  return readDocument(text, scenarioSchema, scenarioMistakes);
}

/** For a scenario inside another document, `base` is where it stands. */
export function scenarioMistakes(scenario: Scenario, base: Path = []): Mistake[] {
  const { tools = [], policy = {}, files = {}, expect = {}, user = [] } = scenario;
  checkWorkspaceSize(files);

  const names = tools.map(toolName);
  const known = [...new Set([...names, ...BUILT_IN_TOOLS])];
  const mistakes: Mistake[] = [
    ...loopNameMistakes(scenario),
    ...agentMistakes(scenario),
    ...tools.flatMap((entry, index) => toolMistakes(typeof entry === "string" ? { name: entry } : entry, index, names)),
    ...Object.keys(policy).flatMap((name) =>
      known.includes(name) ? [] : [{ path: ["policy", name], name, valid: known }],
    ),
    ...Object.keys(files).flatMap((path) => pathMistakes(["files"], path, files)),
    ...Object.keys(expect.files ?? {}).flatMap((path) => pathMistakes(["expect", "files"], path, {})),
    ...misspeltBans(scenario, known),
    ...checkMistakes(scenario),
    ...user.flatMap(({ change }, index) => (change ? changeMistakes(scenario, change, ["user", index, "change"]) : [])),
  ];

  return mistakes.map((mistake) => ({ ...mistake, path: [...base, ...mistake.path] }));
}

/** A change that sets a policy may name the tools that the scenario already has. */
function changeMistakes({ task, tools }: Scenario, change: SettingsPatch, base: Path): Mistake[] {
  return scenarioMistakes({ task, tools, ...change }, base);
}

function toolMistakes(tool: ToolDefinition, index: number, names: string[]): Mistake[] {
  const path = ["tools", index];
  const { name, code, result, recorded, agent, parameters } = tool;
  const because = (reason: string): Mistake[] => [{ path, reason }];

  if (names.indexOf(name) !== index) return because(`the tool "${name}" is listed twice`);
  if ([code, result, recorded, agent].filter((each) => each !== undefined).length > 1)
    return because("give only one of code, result, recorded and agent");
  if (!isOwnTool(tool) && parameters) return because(`give "${name}" its code or a result`);
  if (!isOwnTool(tool) && !isBuiltIn(name)) return [{ path, name, valid: BUILT_IN_TOOLS }];

  return isObjectSchema(parameters)
    ? []
    : because("parameters must be the JSON Schema of an object, with a map of properties and a list of required names");
}

/** Such an expectation could never fail. A name like no tool's may be one that a model makes up, so it stands. */
function misspeltBans({ expect }: Scenario, known: string[]): Mistake[] {
  return (expect?.notCalled ?? []).flatMap((entry, index) => {
    const name = typeof entry === "string" ? entry : entry.tool;
    const isMisspelt = !known.includes(name) && known.some((each) => distance(name, each) <= MOST_TYPOS);

    return isMisspelt ? [{ path: ["expect", "notCalled", index], name, valid: known }] : [];
  });
}

function pathMistakes(owner: Path, file: string, files: Record<string, FileContent>): Mistake[] {
  const path = [...owner, file];
  try {
    const plain = normalisePath(file);
    if (plain !== file || !plain) return [{ path, reason: `write the path as "${plain || "name.txt"}"` }];
  } catch (error) {
    return [{ path, reason: problemOf(error).message }];
  }

  const folders = [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index));
  const clash = folders.find((folder) => Object.hasOwn(files, folder));
  return clash ? [{ path, reason: `${clash} is a file, so it cannot also be a folder` }] : [];
}
