// Names what went wrong with a request, and says whether another try could help.

import { APIError } from "openai";
import { originOf, type Connection } from "../../core/connection";
import { asObject, asText } from "../../core/json";
import { ProblemError, problemOf, type Problem } from "../../core/problem";
import { publicAddress } from "../../core/server-address";
import { problem } from "../problems";
import { secretsIn } from "./credentials";

const OVERFLOW =
  /context[_ ](length|size|window)|maximum context|prompt is too long|too many tokens|exceeds the maximum number of tokens/i;
const NO_TOOLS =
  /(not support|unsupported).{0,30}(tool|function)|tool.{0,40}(not supported|requires)|enable-auto-tool-choice/i;
const UNKNOWN_MODEL =
  /model.{0,120}(not found|not exist|unknown)|(unknown|invalid|no such|not a valid) model|model_not_found/i;
const BAD_KEY = /api[_ ]key/i;
const LONGEST_REASON = 500;
const LONGEST_WAIT_MS = 60_000;

const TRANSIENT = [
  "model_unreachable",
  "model_unreachable_from_page",
  "model_answer_lost",
  "model_busy",
  "model_stream_cut",
  "model_stream_error",
  "model_idle",
];

export function isTransient({ code }: Problem): boolean {
  return TRANSIENT.includes(code);
}

export function explainFailure(error: unknown, connection: Connection, key = ""): Problem {
  if (error instanceof ProblemError && error.problem.code !== "model_stream_error") return error.problem;
  // The SDK wraps what its `fetch` throws.
  if (error instanceof APIError && error.cause instanceof ProblemError) return error.cause.problem;

  const secrets = [key, ...secretsIn(connection.baseUrl)].filter(Boolean);
  const whole = error instanceof ProblemError ? String(error.problem.params.reason) : reasonIn(error);
  const reason = withoutSecrets(whole, secrets).slice(0, LONGEST_REASON);
  if (OVERFLOW.test(reason)) return problem("model_overflow", { reason });
  if (error instanceof ProblemError) return problem("model_stream_error", { reason });
  if (!(error instanceof APIError)) return problem("model_stream_cut");

  const status = error.status as number | undefined;
  if (status) return explainStatus(status, reason, connection, secrets.length > 0);

  const origin = originOf(connection.baseUrl) ?? "";
  return error.error ? problem("model_stream_error", { reason }) : problem("model_unreachable", { origin });
}

function explainStatus(status: number, reason: string, { model, baseUrl }: Connection, sentKey: boolean): Problem {
  if (status === 401 || status === 403 || (status === 400 && BAD_KEY.test(reason)))
    return problem(sentKey ? "model_bad_key" : "model_needs_key", { status, reason });
  if (NO_TOOLS.test(reason)) return problem("model_no_tools", { reason });
  if (status === 408 || status === 429 || status >= 500) return problem("model_busy", { status, reason });
  if (UNKNOWN_MODEL.test(reason)) return problem("model_unknown", { model, reason });

  return status === 404
    ? problem("model_no_endpoint", { url: publicAddress(baseUrl) })
    : problem("model_refused", { status, reason });
}

function reasonIn(error: unknown): string {
  const body: unknown = error instanceof APIError ? error.error : undefined;
  return asText(asObject(body).message) || problemOf(error).message.replace(/^\d{3} /, "");
}

/** Servers repeat a key that they refuse, whole or with its middle starred out. */
function withoutSecrets(text: string, secrets: string[]): string {
  return secrets
    .reduce((sofar, secret) => sofar.replaceAll(secret, "[key]"), text)
    .replace(/[\w-]+\*{3,}[\w-]*/g, "[key]");
}

/** What the server asked for, if it did and the browser lets us see it. */
export function retryAfter(error: unknown): number | undefined {
  const seconds = error instanceof APIError ? (error.headers as Headers | undefined)?.get("retry-after") : undefined;
  return seconds && /^[\d.]+$/.test(seconds) ? Math.min(LONGEST_WAIT_MS, Number(seconds) * 1000) : undefined;
}
