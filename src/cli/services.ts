// What commands that run scenarios share: the sandbox, and the flags that choose a model.

import { Option, type Command } from "commander";
import { ownApiOf } from "../core/connection";
import { ProblemError } from "../core/problem";
import type { Sandbox } from "../core/sandbox";
import type { ModelChoice } from "../models/kinds";
import { PROTOCOLS } from "../protocols/list";
import { createEmbeddedSandbox } from "../sandbox/embedded/sandbox";
import { spawnInNode } from "../sandbox/embedded/spawn-node";
import type { Sandboxes } from "../tools/toolbox";
import { keyFor } from "./api-key";
import { problem } from "./cli-problems";
import { numberFrom } from "./flags";

/** Node's `fetch` gives up by itself after this long. */
const LONGEST_SILENCE = 300;

export interface ModelFlags {
  baseUrl?: string;
  model?: string;
  api?: string;
  idleSeconds?: number;
}

/** Cancelling a run does not reach the tests that judge it afterwards, so `interrupted` stops those. */
export function nodeSandboxes(interrupted?: AbortSignal): Sandboxes {
  const code = createEmbeddedSandbox(spawnInNode);
  if (!interrupted) return { sandbox: code, code };

  const runTests: Sandbox["runTests"] = (tree, options) =>
    code.runTests(tree, { ...options, signal: AbortSignal.any([options.signal, interrupted]) });
  return { sandbox: { ...code, runTests }, code };
}

export function withModelFlags(command: Command): Command {
  const api = new Option("--api <api>", "the server's API (default: OpenAI's or Anthropic's own, otherwise chat)");

  return command
    .option("--base-url <url>", "use a model server; its key, if any, is in OPENAI_API_KEY or ANTHROPIC_API_KEY")
    .option("--model <name>", "the server's model")
    .addOption(api.choices([...PROTOCOLS.keys()]))
    .option(
      "--idle-seconds <seconds>",
      "how long the server may stay silent (default: 120)",
      numberFrom(1, LONGEST_SILENCE),
    );
}

export async function modelFrom({ baseUrl, model, api, idleSeconds }: ModelFlags): Promise<ModelChoice> {
  if (!baseUrl && !model && !api && !idleSeconds) return { kind: "scripted" };
  if (!baseUrl || !model) throw new ProblemError(problem("model_flags"));

  const connection = { baseUrl, model, api: api ?? ownApiOf({ baseUrl }) ?? "chat", idleSeconds };
  const key = keyFor(connection, process.env);

  // Making a client checks the address and the key, so bad usage is refused before anything runs.
  (await import("../models/live/client")).createClient(connection, key);
  return { kind: "live", connection, key };
}
