// The `openai` client, set up to work from a browser against any server. It carries every protocol.

import OpenAI from "openai";
import { originOf, PRESETS, presetOf, type Connection, type Preset } from "../../core/connection";
import { ProblemError } from "../../core/problem";
import { publicAddress } from "../../core/server-address";
import { protocolOf } from "../../protocols/list";
import { problem } from "../problems";
import { basicToken } from "./credentials";
import { checkResponse } from "./response-check";

export function createClient(connection: Connection, key = ""): OpenAI {
  const address = publicAddress(connection.baseUrl);
  if (!originOf(connection.baseUrl)) throw new ProblemError(problem("model_bad_url", { url: address }));
  if (/[^!-~]/.test(key)) throw new ProblemError(problem("model_bad_key_text"));

  const url = new URL(connection.baseUrl);
  const login = basicToken(url);
  const name = presetOf(connection);
  const preset: Preset | undefined = name && PRESETS[name];

  const access = protocolOf(connection).client.headers(login ? undefined : key);

  return new OpenAI({
    baseURL: url.origin + url.pathname,
    apiKey: key || "none",
    organization: null,
    project: null,
    defaultHeaders: { ...preset?.headers, Authorization: login ? `Basic ${login}` : null, ...access },
    dangerouslyAllowBrowser: true,
    // Retries are the run's own, so that they are journalled and can be cancelled.
    maxRetries: 0,
    logLevel: "off",
    fetch: async (endpoint, init) => checkResponse(await plainFetch(withQuery(endpoint as string, url), init), address),
  });
}

/** The query goes as it was typed. The SDK's `defaultQuery` would encode it anew, and turn a key's + into a space. */
function withQuery(endpoint: string, { search }: URL): string {
  return endpoint + (endpoint.includes("?") ? search.replace("?", "&") : search);
}

/** Many servers fail a preflight that asks for the SDK's own headers. A redirect could take the key elsewhere. */
function plainFetch(url: string, init?: RequestInit): Promise<Response> {
  const headers = [...new Headers(init?.headers)].filter(([name]) => !/^(x-stainless-|user-agent$)/.test(name));

  // With "error", Node 20 no longer hears an abort once its garbage has been collected.
  return fetch(url, { ...init, headers, redirect: "manual" });
}
