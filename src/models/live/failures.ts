// Names what went wrong with a request, in the server's own words where it gave any.

import { APIError } from "openai";
import { originOf, type Connection } from "../../core/connection";
import { fill, ProblemError, problemOf, type Problem } from "../../core/problem";
import { publicAddress } from "../../core/server-address";
import { reasonIn } from "../../protocols/reason";
import { problem } from "../problems";
import { secretsOf } from "./credentials";

const OVERFLOW =
  /context[_ ](length|size|window)|maximum context|prompt is too long|too many tokens|exceeds the maximum number of tokens/i;
const NO_TOOLS =
  /(not support|unsupported).{0,30}(tool|function)|tool.{0,40}(not supported|requires)|enable-auto-tool-choice|no endpoint.{0,30}support.{0,10}tool/i;
const UNKNOWN_MODEL =
  /model.{0,120}(not found|not exist|unknown)|(unknown|invalid|no such|not a valid) model|model_not_found|^model: /i;
const BAD_KEY = /api[_ ]key/i;
const LONGEST_REASON = 500;

export function explainFailure(error: unknown, connection: Connection, key = ""): Problem {
  const secrets = secretsOf(connection.baseUrl, key);
  const found = problemIn(error, connection, key !== "" || secrets.length > 0);
  if (found.params.reason === undefined) return found;

  const reason = withoutSecrets(String(found.params.reason), secrets).slice(0, LONGEST_REASON);
  const params = { ...found.params, reason };
  const templates: Record<string, string> = problem.templates;

  return { code: found.code, params, message: fill(templates[found.code] ?? "{reason}", params) };
}

function problemIn(error: unknown, connection: Connection, sentKey: boolean): Problem {
  if (error instanceof ProblemError) {
    const reason = String(error.problem.params.reason);
    const isOverflow = error.problem.code === "model_stream_error" && OVERFLOW.test(reason);
    return isOverflow ? problem("model_overflow", { reason }) : error.problem;
  }
  if (!(error instanceof APIError)) return problem("model_stream_cut");

  // The SDK wraps what its `fetch` throws.
  if (error.cause instanceof ProblemError) return error.cause.problem;

  const status = error.status as number | undefined;
  const reason = reasonIn(error.error) || problemOf(error).message;
  if (status && error.code === "insufficient_quota") return problem("model_refused", { status, reason });
  if (status) return explainStatus(status, reason, connection, sentKey);

  return problem("model_unreachable", { origin: originOf(connection.baseUrl) ?? "" });
}

function explainStatus(status: number, reason: string, { model, baseUrl }: Connection, sentKey: boolean): Problem {
  // A quota of tokens a minute is worded much like an overflow.
  if (status === 429) return problem("model_busy", { status, reason });
  if (OVERFLOW.test(reason)) return problem("model_overflow", { reason });
  if (status === 401 || status === 403 || (status === 400 && BAD_KEY.test(reason)))
    return problem(sentKey ? "model_bad_key" : "model_needs_key", { status, reason });
  if (NO_TOOLS.test(reason)) return problem("model_no_tools", { reason });
  if (status === 408 || status >= 500) return problem("model_busy", { status, reason });
  if (UNKNOWN_MODEL.test(reason)) return problem("model_unknown", { model, reason });

  return status === 404
    ? problem("model_no_endpoint", { url: publicAddress(baseUrl), reason })
    : problem("model_refused", { status, reason });
}

/** Servers repeat a key that they refuse, whole or with its middle starred out. */
function withoutSecrets(text: string, secrets: string[]): string {
  return secrets
    .reduce((sofar, secret) => sofar.replaceAll(secret, "[key]"), text)
    .replace(/[\w-]+\*{3,}[\w-]*/g, "[key]");
}
