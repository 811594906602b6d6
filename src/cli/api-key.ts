// Finds a server's key in the environment, so that one provider's key does not go to another by surprise.

import { isHosted, presetOf, type Connection } from "../core/connection";
import { ProblemError } from "../core/problem";
import { keyVariableOf } from "../models/live/credentials";
import { problem } from "./cli-problems";

const ANTHROPIC_KEY = /^sk-ant-/;

export function keyFor(connection: Connection, environment: NodeJS.ProcessEnv): string | undefined {
  const variable = keyVariableOf(connection);
  const key = environment[variable]?.trim();

  if (presetOf(connection) === "anthropic") {
    // Commands written for release 1 keep Anthropic's key here, since it read no other variable.
    const older = environment.OPENAI_API_KEY?.trim() ?? "";
    return key || (ANTHROPIC_KEY.test(older) ? older : undefined);
  }

  if (key && ANTHROPIC_KEY.test(key) && isHosted(connection))
    throw new ProblemError(problem("key_of_another", { variable, host: new URL(connection.baseUrl).host }));

  return key;
}

/** The one place where a named connection's key is looked for. */
export function keyVariableFor(name: string): string {
  return `LOOPGLASS_KEY_${name.toUpperCase().replace(/[^\p{L}\p{N}]/gu, "_")}`;
}
