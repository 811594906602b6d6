// `node`: a file, a line of code or the standard input, run in QuickJS.

import posix from "path-browserify";
import { Output } from "../../../output";
import { EVALUATED } from "../../bridge";
import { runProgram } from "../process";
import { readCommand } from "../testing/runner-command";
import type { Invocation } from "./invocation";
import { lacking, success, type Context, type Outcome, type Program } from "./program";
import { startRunner } from "./test-runner";
import { npx } from "./wrappers";

const NODE_VERSION = "v20.19.0";
const TIMED_OUT = 124;
const PACKAGE_PROGRAM = /(?:^|\/)node_modules\/(?:\.bin\/)?([^/]+)/;

export const node: Program = async (context, invocation) => {
  const [first = "", code = ""] = invocation.args;
  if (/^(-v|--version)$/.test(first)) return success(`${NODE_VERSION}\n`);
  if (/^(-e|--eval)$/.test(first)) return evaluate(context, code, invocation);
  if (/^(-p|--print)$/.test(first)) return evaluate(context, `console.log(eval(${JSON.stringify(code)}))`, invocation);
  if (first === "") return evaluate(context, invocation.stdin, invocation);

  const command = readCommand("node", invocation);
  if (command.flags.has("--test")) return startRunner(context, command);

  const [file = "", ...args] = command.patterns;
  const [, name] = PACKAGE_PROGRAM.exec(file) ?? [];
  if (name) return npx(context, withOptions({ ...invocation, args: [name, ...args] }, invocation.args, file));
  if (!file || command.flags.has("--check")) return lacking(context, ["node", ...invocation.args]);

  // Any file that a test script runs may turn out to hold tests.
  const path = posix.resolve(invocation.cwd, file);
  if (context.run || importsNodeTest(context, path)) return startRunner(context, { ...command, runner: "script" });

  return first === file ? script(context, [path, ...args], invocation) : lacking(context, ["node", first]);
};

/** Node's own flags, which stand before `file`, reach the program as if they were in NODE_OPTIONS. */
function withOptions(invocation: Invocation, words: string[], file: string): Invocation {
  const options = [invocation.env.NODE_OPTIONS ?? "", ...words.slice(0, words.indexOf(file))].join(" ").trim();
  return options ? { ...invocation, env: { ...invocation.env, NODE_OPTIONS: options } } : invocation;
}

function importsNodeTest({ session: { volume } }: Context, path: string): boolean {
  return volume.isFile(path) && /["']node:test["']/.test(volume.readText(path));
}

/** The code needs a place in the folder, so that its imports resolve from there. */
async function evaluate(context: Context, code: string, invocation: Invocation): Promise<Outcome> {
  const { volume } = context.session;
  const path = posix.join(invocation.cwd, EVALUATED);

  volume.write(path, code);
  try {
    return await script(context, [path], invocation);
  } finally {
    if (volume.isFile(path)) volume.remove(path, false);
  }
}

async function script(
  { session, run }: Context,
  argv: [string, ...string[]],
  { cwd, env, stdin }: Invocation,
): Promise<Outcome> {
  const streams = { stdout: new Output(), stderr: new Output() };
  const ending = await runProgram(session, {
    entry: ["runScript", argv[0]],
    argv,
    cwd,
    env,
    stdin,
    print: (text, stream) => streams[stream].add(text),
    onRefusal: (refusal) => run?.fail(refusal),
  });

  if (ending.kind === "limited") {
    streams.stderr.add(`${ending.limit.message}\n`);
    run?.fail(ending.limit);
  }
  const exitCode = "status" in ending ? ending.status : ending.kind === "late" ? TIMED_OUT : 1;

  return { stdout: streams.stdout.toString(), stderr: streams.stderr.toString(), exitCode };
}
