// Parses the arguments, runs one command, and turns whatever goes wrong into a message and an exit status.
// To add a command, add a file to commands/ and a line to the list here.

import { Command, CommanderError } from "commander";
import { description, version } from "../../package.json";
import { addCheck } from "./commands/check";
import { addExperiment } from "./commands/experiment";
import { addInspect } from "./commands/inspect";
import { addList } from "./commands/list";
import { addMerge } from "./commands/merge";
import { addMock } from "./commands/mock";
import { addRecord } from "./commands/record";
import { addReplay } from "./commands/replay";
import { addRun } from "./commands/run";
import { addServe } from "./commands/serve";
import { addTest } from "./commands/test";
import { EXIT, exitWith } from "./exit-status";
import { harmless, reportError } from "./terminal";

const COMMANDS = [
  addServe,
  addList,
  addRun,
  addTest,
  addCheck,
  addReplay,
  addMock,
  addRecord,
  addInspect,
  addExperiment,
  addMerge,
];

const DEFAULT_COMMAND = "serve";

export async function runProgram(args: string[]): Promise<void> {
  const program = new Command("loopglass")
    .description(description)
    .version(version)
    .configureOutput({ outputError: (text, write) => write(harmless(text)) })
    .exitOverride();
  for (const addCommand of COMMANDS) addCommand(program);

  try {
    await program.parseAsync(withDefaultCommand(args), { from: "user" });
  } catch (error) {
    // Commander has already printed its help, version or complaint.
    if (error instanceof CommanderError) exitWith(error.exitCode === 0 ? EXIT.success : EXIT.badInput);
    else reportError(error);
  }
}

/** Commander's own default would take a misspelt command for an argument of `serve`, and suggest nothing. */
function withDefaultCommand(args: string[]): string[] {
  const [first] = args;
  const namesNoCommand = first === undefined || (first.startsWith("-") && !/^(-h|--help|-V|--version)$/.test(first));

  return namesNoCommand ? [DEFAULT_COMMAND, ...args] : args;
}
