// What the sandbox's own programs, such as `node` and `npm`, are given and give back. A shell is only one way to start one.

import { ROOT } from "../../bridge";
import { problem } from "../../problems";
import type { Session } from "../process";
import type { TestRun } from "../testing/test-run";
import type { Invocation } from "./invocation";

export interface Outcome {
  stdout: string;
  stderr: string;
  exitCode: number;
}

export interface Context {
  session: Session;
  programs: ReadonlyMap<string, Program>;
  /** Set within `npm test`, whose steps all feed one report. */
  run?: TestRun;
  /** How many scripts have called one another to get here. */
  depth: number;
}

export type Program = (context: Context, invocation: Invocation) => Promise<Outcome>;

/** The variables that every command starts with. */
export const ENVIRONMENT = { HOME: ROOT };

export const success = (stdout = ""): Outcome => ({ stdout, stderr: "", exitCode: 0 });
export const failure = (message: string): Outcome => ({ stdout: "", stderr: `${message}\n`, exitCode: 1 });

/** For a command that the sandbox lacks. Within `npm test` it is skipped with a warning, so that the tests still run. */
export function lacking({ run }: Context, words: string[], stdin = ""): Outcome {
  const step = words.join(" ");
  if (!run) return failure(problem("embedded_unsupported", { feature: step }).message);

  run.skip(step);
  return success(stdin);
}
