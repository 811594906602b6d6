// Names what went wrong with a request, in the server's own words where it gave any.

import { APIError } from "openai";
import { originOf, type Connection } from "../../core/connection";
import { fill, ProblemError, problemOf, type Problem } from "../../core/problem";
import { publicAddress } from "../../core/server-address";
import { reasonIn } from "../../protocols/reason";
import { problem } from "../problems";
import { explainStatus, OVERFLOW } from "../status";
import { secretsOf, withoutSecrets } from "./credentials";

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
  if (!status) return problem("model_unreachable", { origin: originOf(connection.baseUrl) ?? "" });

  return explainStatus(status, reason, { model: connection.model, url: publicAddress(connection.baseUrl), sentKey });
}
