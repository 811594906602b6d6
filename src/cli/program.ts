// Parses the arguments, runs one command, and turns whatever goes wrong into a message and an exit status.

import { Command, CommanderError } from "commander";
import { description, version } from "../../package.json";
import { ProblemError, problemOf } from "../core/problem";
import { EXIT } from "./exit-status";
import { harmless } from "./terminal";

const DEFAULT_COMMAND = "serve";

export async function runProgram(commands: ((program: Command) => void)[], args: string[]): Promise<void> {
  process.stdout.on("error", ignoreClosedPipe);
  process.stderr.on("error", ignoreClosedPipe);

  const program = new Command("loopglass").description(description).version(version).exitOverride();
  for (const addCommand of commands) addCommand(program);

  try {
    await program.parseAsync(withDefaultCommand(args), { from: "user" });
  } catch (error) {
    process.exitCode = report(error);
  }
}

/** Commander's own default would take a misspelt command for an argument of `serve`, and suggest nothing. */
function withDefaultCommand(args: string[]): string[] {
  const [first] = args;
  const namesNoCommand = first === undefined || (first.startsWith("-") && !/^(-h|--help|-V|--version)$/.test(first));

  return namesNoCommand ? [DEFAULT_COMMAND, ...args] : args;
}

function report(error: unknown): number {
  // Commander has already printed its help, version or complaint.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.badInput;

  console.error(harmless(`error: ${problemOf(error).message}`));
  return error instanceof ProblemError ? EXIT.badInput : EXIT.failed;
}

/** A reader such as `head` may leave early. The command still finishes, and its exit status stays true. */
function ignoreClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPIPE") throw error;
}
