// Reads the commands that `npm test` would run, and edits some of them in place. The shell still runs the script,
// so its variables, quotes and operators need no understanding here.

import type { Tree } from "../../core/files";
import { asObject, asText, parseJson } from "../../core/json";
import { manifestOf } from "../../workspace/manifest";

/** A command's words as they are written, quotes and all. */
export type Words = string[];

const WORD = /(?:"(?:[^"\\]|\\.)*"|'[^']*'|`[^`]*`|\$\([^)]*\)|\\.|[^\s"'`\\&|;<>()])+/g;

/** Words up to an operator or a redirection, such as `2>`. */
const COMMAND = new RegExp(`${WORD.source}(?:[ \\t]+(?!\\d[<>])${WORD.source})*`, "g");

const JSON_STRING = /"(?:[^"\\]|\\.)*"/g;
const PACKAGE_MANAGERS = ["npm", "pnpm", "yarn"];

export function commandsIn(script: string): Words[] {
  return (script.match(COMMAND) ?? []).map(wordsOf);
}

/** By name: `test`, the scripts that it runs, and those that npm runs before and after each. None without `test`. */
export function testScripts(tree: Tree): Map<string, string> {
  const all = asObject(manifestOf(tree).scripts);
  const reached = new Map<string, string>();

  function reach(name: string): void {
    const script = asText(all[name]);
    if (!script || reached.has(name)) return;

    reached.set(name, script);
    const nested = commandsIn(script).filter((words) => words.some((word) => PACKAGE_MANAGERS.includes(word)));
    for (const next of [`pre${name}`, ...nested.flat().map(unquoted), `post${name}`]) reach(next);
  }

  reach("test");
  return reached;
}

/** The text of package.json with the commands of `scripts` edited, and its layout kept. */
export function editScripts(tree: Tree, scripts: string[], edit: (words: Words) => Words): string {
  return asText(tree.files.get("package.json")).replace(JSON_STRING, (literal) => {
    const parsed = parseJson(literal);
    const script = scripts.find((each) => parsed.ok && each === parsed.value);

    return script ? JSON.stringify(script.replace(COMMAND, (command) => edit(wordsOf(command)).join(" "))) : literal;
  });
}

export function unquoted(word: string): string {
  return word.replace(/["']/g, "");
}

function wordsOf(command: string): Words {
  return command.match(WORD) ?? [];
}
