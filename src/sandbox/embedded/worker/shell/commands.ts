// The shell's `node`, `npm` and test runners, which all run in QuickJS.

import { Buffer } from "buffer";
import { defineCommand, type Command, type CommandContext, type ExecResult } from "just-bash/browser";
import posix from "path-browserify";
import { describeTests } from "../../../../core/test-text";
import { problem } from "../../problems";
import { findManifest, tableOf } from "../manifest";
import { Output } from "../../../output";
import { runProgram, type Session } from "../process";
import { readCommand } from "../runner-command";
import { runTests } from "../run-tests";

const TEST_RUNNERS = ["vitest", "jest", "mocha"];
const NODE_VERSION = "v20.19.0";
const TIMED_OUT = 124;

const failure = (message: string): ExecResult => ({ stdout: "", stderr: `${message}\n`, exitCode: 1 });
const unsupported = (feature: string): ExecResult => failure(problem("embedded_unsupported", { feature }).message);

export function shellCommands(session: Session): Command[] {
  const run = (job: typeof node) => (args: string[], context: CommandContext) => job(session, args, context);

  return [
    defineCommand("node", run(node)),
    defineCommand("npm", run(npm)),
    defineCommand("npx", async ([name = "", ...args], context) =>
      TEST_RUNNERS.includes(name) ? test(session, name, args, context) : unsupported(`npx ${name}`),
    ),
    ...TEST_RUNNERS.map((name) => defineCommand(name, (args, context) => test(session, name, args, context))),
    ...["python", "python3"].map((name) =>
      defineCommand(name, () => Promise.resolve(failure(`${name}: command not found`))),
    ),
  ];
}

async function test(
  session: Session,
  program: string,
  args: string[],
  { cwd, exportedEnv }: CommandContext,
): Promise<ExecResult> {
  const command = readCommand(program, args);
  const files = command.runner === "mocha" ? [] : command.patterns;
  const report = await runTests(session, { files, command, cwd, env: exportedEnv });

  return { stdout: `${describeTests(report)}\n`, stderr: "", exitCode: report.ok ? 0 : 1 };
}

async function node(session: Session, args: string[], context: CommandContext): Promise<ExecResult> {
  const [first = "", ...rest] = args;
  if (args.includes("--test")) return test(session, "node", args, context);
  if (/^(-v|--version)$/.test(first)) return { stdout: `${NODE_VERSION}\n`, stderr: "", exitCode: 0 };

  if (/^(-e|--eval)$/.test(first)) return evaluate(session, rest[0] ?? "", context);
  if (/^(-p|--print)$/.test(first)) return evaluate(session, `console.log(eval(${JSON.stringify(rest[0])}))`, context);
  if (first === "") return evaluate(session, inputOf(context), context);
  if (first.startsWith("-")) return unsupported(`node ${first}`);

  const path = posix.resolve(context.cwd, first);
  const holdsTests = session.volume.isFile(path) && /["']node:test["']/.test(session.volume.readText(path));
  return holdsTests ? test(session, "node", ["--test", first], context) : script(session, [path, ...rest], context);
}

/** The code needs a place in the folder, so that its imports resolve from there. */
async function evaluate(session: Session, code: string, context: CommandContext): Promise<ExecResult> {
  const path = posix.join(context.cwd, "[eval].js");
  session.volume.write(path, code);
  try {
    return await script(session, [path], context);
  } finally {
    if (session.volume.isFile(path)) session.volume.remove(path, false);
  }
}

async function script(session: Session, argv: [string, ...string[]], context: CommandContext): Promise<ExecResult> {
  const streams = { stdout: new Output(), stderr: new Output() };
  const ending = await runProgram(session, {
    entry: ["runScript", argv[0]],
    argv,
    cwd: context.cwd,
    env: context.exportedEnv,
    stdin: inputOf(context),
    print: (text, stream) => streams[stream].add(text),
  });

  if (ending.kind === "crashed") streams.stderr.add(`${ending.problem.message}\n`);
  const exitCode = "status" in ending ? ending.status : ending.kind === "late" ? TIMED_OUT : 1;

  return { stdout: streams.stdout.toString(), stderr: streams.stderr.toString(), exitCode };
}

async function npm(session: Session, [verb = "", ...rest]: string[], context: CommandContext): Promise<ExecResult> {
  if (!/^(t|test|start|run|run-script)$/.test(verb)) return unsupported(`npm ${verb}`);

  const name = verb.startsWith("run") ? (rest.shift() ?? "") : verb === "t" ? "test" : verb;
  const args = rest.filter((arg) => arg !== "--");
  const manifest = findManifest(session.volume, context.cwd);
  const command = tableOf(manifest, "scripts")[name];

  if (typeof command === "string" && manifest && context.exec)
    return context.exec(command, { cwd: manifest.folder, args });
  // With no script, Jest's rules are the most lenient.
  return name === "test"
    ? test(session, "jest", args, context)
    : failure(`npm: package.json has no script named "${name}".`);
}

/** A pipe carries bytes, one to a character. */
function inputOf({ stdin }: CommandContext): string {
  return Buffer.from(stdin as unknown as string, "latin1").toString();
}
