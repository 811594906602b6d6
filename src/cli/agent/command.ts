// Runs the user's own command, with its SDKs pointed at the gateway.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { ProblemError } from "../../core/problem";
import { problem } from "../cli-problems";
import { reasonFor } from "../files";

/** Ctrl+C reaches the command from the terminal too, so it gets a moment to end in its own way. */
const GRACE_MS = 1000;
const LAST_CHANCE_MS = 10_000;
/** As a shell reports a command that a signal ended. */
const SIGNALLED = 128;
/** An SDK will not start without a key, though a mock needs none. */
const ANY_KEY = "loopglass";

export function environmentFor(url: string, needsKey: boolean): NodeJS.ProcessEnv {
  const { env } = process;
  const { origin, hostname } = new URL(url);
  const direct = [env.no_proxy ?? env.NO_PROXY, hostname].filter(Boolean).join();
  const keys = { OPENAI_API_KEY: env.OPENAI_API_KEY || ANY_KEY, ANTHROPIC_API_KEY: env.ANTHROPIC_API_KEY || ANY_KEY };

  return {
    ...env,
    ...(!needsKey && keys),
    OPENAI_BASE_URL: url,

    // Anthropic's SDKs add /v1 themselves.
    ANTHROPIC_BASE_URL: origin,
    // LangChain prefers these names, so a value that the user had set would lead past the gateway.
    OPENAI_API_BASE: url,
    ANTHROPIC_API_URL: origin,
    // A proxy cannot reach this computer's loopback.
    ...(direct.startsWith("*") ? {} : { NO_PROXY: direct, no_proxy: direct }),
  };
}

/** Resolves to its exit status. */
export async function runCommand(
  [name = "", ...args]: string[],
  env: NodeJS.ProcessEnv,
  signal: AbortSignal,
): Promise<number> {
  const child = spawn(name, args, { env, stdio: "inherit" });
  signal.addEventListener("abort", () => {
    setTimeout(() => child.kill(), GRACE_MS).unref();
    setTimeout(() => child.kill("SIGKILL"), LAST_CHANCE_MS).unref();
  });

  try {
    const [status, ending] = (await once(child, "exit")) as [number | null, NodeJS.Signals];
    return status ?? SIGNALLED + constants.signals[ending];
  } catch (error) {
    throw new ProblemError(problem("command_not_run", { name, reason: reasonFor(error) }));
  }
}
