// Reads the words that a test runner was started with, and notes those that the sandbox will not follow.

import type { Runner } from "../../bridge";
import type { Invocation } from "../programs/invocation";
import { FLAGS } from "./flags";

export interface RunnerCommand extends Omit<Invocation, "args"> {
  runner: Runner;
  /** Files, folders, globs or filters. For a script, its file and then its arguments. */
  patterns: string[];
  /** A flag's values, by its long name with hyphens. A switch has an empty one. */
  flags: Map<string, string[]>;
  /** The flags that are neither honoured nor harmless, as they were written. */
  unheeded: string[];
}

export function readCommand(runner: Runner, { args, ...rest }: Invocation): RunnerCommand {
  const command: RunnerCommand = { ...rest, runner, patterns: [], flags: new Map(), unheeded: [] };
  const hasVerb = runner === "vitest" && args[0] === "run";

  return withWords(command, args.slice(hasVerb ? 1 : 0));
}

/** A flag's values stay in order, so the words that were read first take precedence. */
export function withWords(command: RunnerCommand, words: string[], syntax = command.runner): RunnerCommand {
  const { aliases, listed = [], valued, heeded, heededWith } = FLAGS[syntax];
  const { patterns, flags, unheeded } = structuredClone(command);
  const unread = [...words];

  for (let word = unread.shift(); word !== undefined; word = unread.shift()) {
    if (!word.startsWith("-")) {
      // Node takes no flag after a file.
      patterns.push(word, ...(syntax === "node" ? unread.splice(0) : []));
      continue;
    }

    const [written = "", attached] = word.split(/=(.*)/s);
    const name = aliases[written] ?? written.replace(/(?<=[a-z])[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    const value = attached ?? (valued.includes(name) ? unread.shift() : undefined) ?? "";

    const end = [...unread, "-"].findIndex((each) => each.startsWith("-"));
    flags.set(name, [...(flags.get(name) ?? []), value, ...(listed.includes(name) ? unread.splice(0, end) : [])]);
    if (!heeded.includes(name) && !heededWith[name]?.test(value)) unheeded.push(`${written} ${value}`.trim());
  }

  return { ...command, patterns, flags, unheeded };
}

export function isOn({ flags }: RunnerCommand, name: string): boolean {
  const [value] = flags.get(name) ?? [];
  return value !== undefined && value !== "false";
}

export function valuesOf({ flags }: RunnerCommand, ...names: string[]): string[] {
  return names.flatMap((name) => flags.get(name) ?? []);
}
