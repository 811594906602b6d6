// Programs whose job is to start another.

import { problem } from "../../problems";
import type { Invocation } from "./invocation";
import { lacking, type Program } from "./program";

const NPX_FLAG = /^(-y|--yes|--no|--no-install|--)$/;
const ASSIGNMENT = /^\w+=/;

export const npx: Program = async (context, invocation) => {
  const start = invocation.args.findIndex((word) => !NPX_FLAG.test(word));
  const [name = "", ...args] = invocation.args.slice(start);
  const program = context.programs.get(name);

  return program ? program(context, { ...invocation, args }) : lacking(context, [name, ...args], invocation.stdin);
};

export const tsx: Program = (context, invocation) =>
  npx(context, { ...invocation, args: ["node", "--import", "tsx", ...invocation.args] });

export const crossEnv: Program = (context, invocation) => {
  const { env, args } = leadingAssignments(invocation.args);
  return npx(context, { ...invocation, args, env: { ...invocation.env, ...env } });
};

/** Splits `A=1 B=2 command` into its variables and the rest. */
export function leadingAssignments(words: string[]): Pick<Invocation, "env" | "args"> {
  const end = [...words, ""].findIndex((word) => !ASSIGNMENT.test(word));
  const entries = words.slice(0, end).map((word) => word.split(/=(.*)/s, 2) as [string, string]);

  return { env: Object.fromEntries(entries), args: words.slice(end) };
}

/** Its own work, such as measuring coverage, is left undone. The program that it wraps still runs. */
export function wrapper(name: string): Program {
  return async (context, invocation) => {
    const { args } = invocation;
    const start = args.findIndex((word) => context.programs.has(word));
    if (start < 0 || !context.run) return lacking(context, [name, ...args]);

    context.run.warn(problem("embedded_step_skipped", { step: [name, ...args.slice(0, start)].join(" ") }));
    return npx(context, { ...invocation, args: args.slice(start) });
  };
}
