// Reads the command that a project runs its tests with, as far as it decides what passes.

import { asObject, asText, parseJson, type JsonObject } from "../../../core/json";
import { findManifest, tableOf } from "./manifest";
import type { Volume } from "./volume";

export interface RunnerCommand {
  /** "script" is a file that Node is given without `--test`. */
  runner: "node" | "mocha" | "jest" | "vitest" | "script";
  /** Files, folders and globs. */
  patterns: string[];
  /** A flag's values, by its long name. A switch has an empty one. */
  flags: Map<string, string[]>;
}

const PROGRAM = /(?:^|\s)(node|tsx|mocha|jest|vitest)(?=\s|$)(.*)/;
const SHORT_FLAGS: Record<string, string> = { "-r": "--require", "-R": "--reporter", "-g": "--grep", "-c": "--config" };
const TAKES_VALUE =
  /^(-t|--(require|import|loader|config|reporter|ignore|exclude|timeout|grep|file|test-name-pattern|test-reporter))$/;
const MOST_NESTED_SCRIPTS = 5;

export function readCommand(program: string, words: string[]): RunnerCommand {
  const command: RunnerCommand = { runner: runnerOf(program, words), patterns: [], flags: new Map() };

  for (let index = 0; index < words.length; index += 1) {
    const word = words[index] as string;
    const [written = "", value] = word.split(/=(.*)/);
    const name = SHORT_FLAGS[written] ?? written;

    if (word.startsWith("-")) addFlag(command, name, value ?? (TAKES_VALUE.test(name) ? words[++index] : ""));
    else if (program !== "vitest" || word !== "run") command.patterns.push(word);
  }

  return command;
}

/** Every runner that `npm test` would start, through other scripts too. */
export function projectCommands(volume: Volume, folder: string): RunnerCommand[] {
  const scripts = tableOf(findManifest(volume, folder), "scripts");

  function commandsOf(name: string, depth: number): RunnerCommand[] {
    return asText(scripts[name])
      .split(/[&|;]+/)
      .flatMap((line) => {
        const [, nested] = /(?:npm run(?:-script)?|pnpm(?: run)?|yarn(?: run)?)\s+(?:-\S+\s+)*(\S+)/.exec(line) ?? [];
        if (nested && nested in scripts) return depth < MOST_NESTED_SCRIPTS ? commandsOf(nested, depth + 1) : [];

        const [, program, rest = ""] = PROGRAM.exec(line) ?? [];
        return program ? [readCommand(program, rest.replace(/["']/g, "").match(/\S+/g) ?? [])] : [];
      });
  }

  return commandsOf("test", 0);
}

/** Mocha takes the same options from package.json and from a JSON file of its own. */
export function withMochaOptions(volume: Volume, folder: string, command: RunnerCommand): RunnerCommand {
  if (command.runner !== "mocha") return command;

  const file = `${folder}/.mocharc.json`;
  const parsed = volume.isFile(file) ? parseJson(volume.readText(file).trimStart()) : undefined;
  const { spec = [], ...options }: JsonObject = {
    ...tableOf(findManifest(volume, folder), "mocha"),
    ...asObject(parsed?.ok && parsed.value),
  };

  const merged = { ...command, flags: new Map(command.flags) };
  for (const [name, values] of Object.entries(options)) {
    for (const value of [values].flat().filter(Boolean))
      addFlag(merged, `--${name}`, JSON.stringify(value).replaceAll('"', ""));
  }

  return { ...merged, patterns: [...command.patterns, ...[spec].flat().map(asText)] };
}

function runnerOf(program: string, words: string[]): RunnerCommand["runner"] {
  if (program === "mocha" || program === "jest" || program === "vitest") return program;
  return words.includes("--test") ? "node" : "script";
}

function addFlag({ flags }: RunnerCommand, name: string, value = ""): void {
  flags.set(name, [...(flags.get(name) ?? []), value]);
}
