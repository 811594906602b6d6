// A browser gives one error for a dead server, a refusal for CORS and most redirects. This finds out which it was.

import { isHosted, originOf, PRESETS, type Connection } from "../../core/connection";
import { ProblemError, type Problem } from "../../core/problem";
import { endpointOf, publicAddress } from "../../core/server-address";
import { protocolOf } from "../../protocols/list";
import { problem } from "../problems";
import { createClient } from "./client";
import { explainFailure } from "./failures";
import { checkResponse } from "./response-check";

const TIMEOUT_MS = 10_000;

export interface Page {
  origin(): string;
  /** Whether anything answers, even in a way that the page may not read. Some browsers and hosts always say no. */
  hearsFrom(url: string, signal: AbortSignal): Promise<boolean>;
}

interface Inquiry {
  connection: Connection;
  key?: string;
  page: Page;
  signal?: AbortSignal;
}

export async function explainSilence({ connection, key, page, signal: cancelled }: Inquiry): Promise<Problem> {
  const signal = AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(cancelled ? [cancelled] : [])]);
  const address = publicAddress(connection.baseUrl);
  const origin = originOf(address) ?? "";
  const fix = corsFix(connection, page.origin());
  // A provider accepts every page, and its users could not change it if it did not.
  const acceptsAll = isHosted(connection);

  const glimpse = await glimpseOf(address, signal);
  if (!glimpse && !(await page.hearsFrom(endpointOf(address, "/models"), signal)))
    return acceptsAll
      ? problem("model_unreachable", { origin })
      : problem("model_unreachable_from_page", { origin, fix });

  if (acceptsAll || (await acceptsPage(connection, key, signal))) return problem("model_answer_lost", { origin });

  return glimpse?.fault ?? problem("model_cors", { origin, fix });
}

/** A request with no key and no headers needs no preflight, so it can see what a preflight fails on. */
async function glimpseOf(address: string, signal: AbortSignal): Promise<{ fault?: Problem } | undefined> {
  try {
    await checkResponse(await fetch(endpointOf(address, "/models"), { redirect: "manual", signal }), address);
    return {};
  } catch (error) {
    return error instanceof ProblemError ? { fault: error.problem } : undefined;
  }
}

/** Asks for the models with a real request's headers, and so with its preflight. Slowness is no refusal. */
async function acceptsPage(connection: Connection, key: string | undefined, signal: AbortSignal): Promise<boolean> {
  try {
    await createClient(connection, key).models.list({ headers: { "Content-Type": "application/json" }, signal });
    return true;
  } catch (error) {
    return signal.aborted || explainFailure(error, connection).code !== "model_unreachable";
  }
}

/** The port says which server it is likely to be, on whatever machine. */
function corsFix(connection: Connection, page: string): string {
  const commands = [
    [PRESETS.ollama, `OLLAMA_ORIGINS=${page} ollama serve`],
    [PRESETS.lmstudio, "lms server start --cors"],
    [PRESETS.vllm, `vllm serve MODEL --allowed-origins '["${page}"]'`],
  ] as const;
  const { port } = new URL(connection.baseUrl);
  const [, command] = commands.find(([{ baseUrl }]) => new URL(baseUrl).port === port) ?? [];
  const headers = [...Object.keys(protocolOf(connection).client.headers("any key")), "Content-Type"];

  return command ?? `Access-Control-Allow-Origin: ${page}\nAccess-Control-Allow-Headers: ${headers.join(", ")}`;
}
