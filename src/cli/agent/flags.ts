// The flags that `mock` and `record` share.

import { InvalidArgumentError, type Command } from "commander";
import { originOf } from "../../core/connection";
import { problemOf, ProblemError } from "../../core/problem";
import { problem } from "../cli-problems";
import { portOption } from "../listen";

/** One port for both, so that a page served from it keeps the runs of both. */
const DEFAULT_PORT = 4781;

export interface GatewayFlags {
  port: number;
  upstream?: string;
  out?: string;
  hold?: boolean;
  page?: string;
  allowOrigin?: string[];
  quiet?: boolean;
}

export function withGatewayFlags(command: Command): Command {
  const addOrigin = (text: string, earlier: string[] = []): string[] => [
    ...earlier,
    new URL(parseAddress(text)).origin,
  ];

  return command
    .argument("[command...]", "after --, your agent's command; the server ends with it")
    .addOption(portOption(DEFAULT_PORT))
    .option("--hold", "hold every reply until you let it go on the page")
    .option("--page <url>", "the address of the Loopglass page that is to show the agent", parseAddress)
    .option("--allow-origin <origin>", "let a page at this origin use the API; may be repeated", addOrigin)
    .option("--quiet", "print no line for each request")
    .hook("preAction", ({ processedArgs }) => requireDashes(processedArgs.at(-1) as string[]));
}

/** Commander would repeat the text in its complaint, and an upstream's address may hold a key. */
export function parseUpstream(text: string): string {
  if (originOf(text)) return text;

  throw new ProblemError(problem("upstream_unreadable"));
}

function parseAddress(text: string): string {
  if (originOf(text)) return text;

  throw new InvalidArgumentError("Give an address that starts with http:// or https://.");
}

export function addPattern(text: string, earlier: RegExp[] = []): RegExp[] {
  try {
    return [...earlier, new RegExp(text, "g")];
  } catch (error) {
    throw new InvalidArgumentError(`${problemOf(error).message}.`);
  }
}

/** Without them, a second file's name would be run as a program. */
function requireDashes([name]: string[]): void {
  if (name !== undefined && !process.argv.includes("--"))
    throw new ProblemError(problem("command_needs_dashes", { name }));
}
