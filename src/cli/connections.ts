// The flags that say which servers there are: the usual one, and others by name.

import { Option, type Command } from "commander";
import { ownApiOf, type Connection } from "../core/connection";
import { ProblemError, problemOf } from "../core/problem";
import { publicAddress } from "../core/server-address";
import { SCRIPTED } from "../core/trials";
import type { Connections, ModelChoice } from "../models/kinds";
import { keyVariableOf } from "../models/live/credentials";
import { PROTOCOLS } from "../protocols/list";
import type { Refusal } from "../runner/trial/seats";
import { keyFor, keyVariableFor } from "./api-key";
import { problem } from "./cli-problems";
import { numberFrom } from "./flags";

/** Node's `fetch` gives up by itself after this long. */
const LONGEST_SILENCE = 300;
/** No colon or slash in a name, so that an address with a query is never taken for a pair. */
const NAMED = /^([^=:/]+)=(.+)$/s;

export interface ModelFlags {
  baseUrl?: string;
  model?: string;
  api?: string;
  idleSeconds?: number;
  connection?: string[];
  connectionModel?: string[];
  connectionApi?: string[];
}

export function withModelFlags(command: Command): Command {
  const api = new Option("--api <api>", "the server's API (default: OpenAI's or Anthropic's own, otherwise chat)");
  const collect = (text: string, earlier: string[] = []): string[] => [...earlier, text];

  return command
    .option("--base-url <url>", "use a model server; its key, if any, is in OPENAI_API_KEY or ANTHROPIC_API_KEY")
    .option("--model <name>", "the server's model")
    .addOption(api.choices([...PROTOCOLS.keys()]))
    .option("--connection <name=url>", "another server; its key, if any, is in LOOPGLASS_KEY_NAME", collect)
    .option("--connection-model <name=model>", "that server's model, where no other is named", collect)
    .option("--connection-api <name=api>", "that server's API", collect)
    .option(
      "--idle-seconds <seconds>",
      "how long a server may stay silent (default: 120)",
      numberFrom(1, LONGEST_SILENCE),
    );
}

export async function connectionsFrom(flags: ModelFlags): Promise<Connections> {
  return { usual: await usualFrom(flags), named: await namedFrom(flags) };
}

/** Says which flag would give a connection that `work` does not find. */
export function withAdvice<Value>(work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    const { code, params } = problemOf(error);
    if (code !== "seat_connection_unknown") throw error;

    throw new ProblemError(problem("connection_missing", { name: params.name ?? "" }));
  }
}

export function explainRefusal({ connection, problem: cause }: Refusal, { usual }: Connections): string {
  const usualVariable = usual.kind === "live" && keyVariableOf(usual.connection);
  return connection === undefined
    ? `${cause.message}\nThe key for --base-url is read from ${usualVariable}.`
    : `${cause.message}\nThe key for the connection "${connection}" is read from ${keyVariableFor(connection)}.`;
}

async function usualFrom({ baseUrl, model, api, idleSeconds, connection }: ModelFlags): Promise<ModelChoice> {
  if (!baseUrl && (model || api || (idleSeconds && !connection))) throw new ProblemError(problem("model_flags"));
  if (!baseUrl) return { kind: "scripted" };

  const usual = connectionAt(baseUrl, { model, api, idleSeconds });
  return checked(usual, keyFor(usual, process.env));
}

async function namedFrom(flags: ModelFlags): Promise<Connections["named"]> {
  const addresses = pairsIn("--connection", flags.connection);
  const models = pairsIn("--connection-model", flags.connectionModel, addresses);
  const apis = pairsIn("--connection-api", flags.connectionApi, addresses);
  checkNames([...addresses.keys()]);

  const named = [...addresses].map(async ([name, baseUrl]) => {
    const api = apis.get(name);
    if (api !== undefined && !PROTOCOLS.has(api))
      throw new ProblemError(problem("connection_api_unknown", { api, known: [...PROTOCOLS.keys()].join(", ") }));

    const connection = connectionAt(baseUrl, { model: models.get(name), api, idleSeconds: flags.idleSeconds });
    return [name, await checked(connection, process.env[keyVariableFor(name)]?.trim())] as const;
  });

  return Object.fromEntries(await Promise.all(named));
}

/** Read here and not by Commander, whose complaint would repeat an address with its password. */
function pairsIn(flag: string, texts: string[] = [], addresses?: Map<string, string>): Map<string, string> {
  const pairs = new Map<string, string>();

  for (const text of texts) {
    const [, name, value] = NAMED.exec(text) ?? [];
    if (!name || !value) throw new ProblemError(problem("connection_unnamed", { flag, text: publicAddress(text) }));
    if (pairs.has(name)) throw new ProblemError(problem("connection_twice", { flag, name }));
    if (addresses && !addresses.has(name)) throw new ProblemError(problem("connection_no_address", { flag, name }));

    pairs.set(name, value);
  }

  return pairs;
}

/** Two names that share a variable would send one server's key to the other. */
function checkNames(names: string[]): void {
  if (names.includes(SCRIPTED)) throw new ProblemError(problem("connection_reserved", { name: SCRIPTED }));

  for (const name of names) {
    const variable = keyVariableFor(name);
    const other = names.find((each) => each !== name && keyVariableFor(each) === variable);
    if (other) throw new ProblemError(problem("connections_share_key", { name, other, variable }));
  }
}

/** With no model, each seat has to name its own. */
function connectionAt(baseUrl: string, { model = "", api, idleSeconds }: ModelFlags): Connection {
  return { baseUrl, model, api: api ?? ownApiOf({ baseUrl }) ?? "chat", idleSeconds };
}

/** Making a client checks the address and the key, so bad usage is refused before anything runs. */
async function checked(connection: Connection, key: string | undefined): Promise<ModelChoice> {
  (await import("../models/live/client")).createClient(connection, key);
  return { kind: "live", connection, key };
}
