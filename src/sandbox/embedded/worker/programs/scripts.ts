// Runs a script from package.json as npm does: with its `pre` and `post` scripts, in the package's folder.

import { asText } from "../../../../core/json";
import { problem } from "../../problems";
import { findManifest, tableOf } from "../manifest";
import type { Invocation, Place } from "./invocation";
import { failure, success, type Context, type Outcome } from "./program";

const MOST_NESTED_SCRIPTS = 10;
/** A line with nothing in it for a shell to do but split the words. */
const PLAIN_WORDS = /^[\w ./:=,@+-]*$/;

export function scriptOf({ session }: Context, { cwd }: Place, name: string): string | undefined {
  const script = tableOf(findManifest(session.volume, cwd), "scripts")[name];
  return typeof script === "string" ? script : undefined;
}

/** `last` names the script that decided the exit status. */
export async function runScript(
  context: Context,
  name: string,
  invocation: Invocation,
): Promise<Outcome & { last: string }> {
  if (context.depth >= MOST_NESTED_SCRIPTS)
    return { ...failure(`npm: "${name}" calls itself without end.`), last: name };

  const inner = { ...context, depth: context.depth + 1 };
  let all = { ...success(), last: name };

  for (const each of [`pre${name}`, name, `post${name}`]) {
    const line = scriptOf(context, invocation, each);
    if (line === undefined || all.exitCode !== 0) continue;

    const whole = [line, ...(each === name ? invocation.args.map(quoted) : [])].join(" ");
    const { stdout, stderr, exitCode } = await runLine(inner, whole, placeOf(context, each, invocation));
    all = { stdout: all.stdout + stdout, stderr: all.stderr + stderr, exitCode, last: each };
  }

  return all;
}

/** The shell is most of a worker's weight, and the usual script, which is one plain command, does without it. */
async function runLine(context: Context, line: string, place: Place): Promise<Outcome> {
  const [name = "", ...args] = line.trim().split(/ +/);
  const program = PLAIN_WORDS.test(line) ? context.programs.get(name) : undefined;
  if (program) return program(context, { ...place, args, stdin: "" });

  // just-bash's `wait` always succeeds.
  if (/\bwait +[$"%]/.test(line)) context.run?.warn(problem("embedded_option_ignored", { option: "wait" }));
  return (await import("../shell/bash")).runBash(context, line, place);
}

function placeOf({ session }: Context, script: string, { cwd, env }: Place): Place {
  const { folder = cwd, fields = {} } = findManifest(session.volume, cwd) ?? {};
  const own = {
    PATH: `${folder}/node_modules/.bin:/usr/bin:/bin`,
    PWD: folder,
    OLDPWD: cwd,
    npm_lifecycle_event: script,
    ...(fields.name ? { npm_package_name: asText(fields.name) } : {}),
    ...(fields.version ? { npm_package_version: asText(fields.version) } : {}),
  };

  return { cwd: folder, env: { ...env, ...own } };
}

function quoted(word: string): string {
  return PLAIN_WORDS.test(word) && /^\S+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
