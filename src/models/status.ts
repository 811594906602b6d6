// Names what an HTTP status means, given the reason that came with it.

import type { Problem } from "../core/problem";
import { problem } from "./problems";

export const OVERFLOW =
  /context[_ ](length|size|window)|maximum context|prompt is too long|too many tokens|exceeds the maximum number of tokens/i;
const NO_TOOLS =
  /(not support|unsupported).{0,30}(tool|function)|tool.{0,40}(not supported|requires)|enable-auto-tool-choice|no endpoint.{0,30}support.{0,10}tool/i;
const UNKNOWN_MODEL =
  /model.{0,120}(not found|not exist|unknown)|(unknown|invalid|no such|not a valid) model|model_not_found|^model: /i;
const BAD_KEY = /api[_ ]key/i;

/** A script has no model's name and no address to blame. */
interface Asked {
  model?: string;
  url?: string;
  sentKey: boolean;
}

export function explainStatus(status: number, reason: string, { model, url, sentKey }: Asked): Problem {
  // A quota of tokens a minute is worded much like an overflow.
  if (status === 429) return problem("model_busy", { status, reason });
  if (OVERFLOW.test(reason)) return problem("model_overflow", { reason });
  if (status === 401 || status === 403 || (status === 400 && BAD_KEY.test(reason)))
    return problem(sentKey ? "model_bad_key" : "model_needs_key", { status, reason });
  if (NO_TOOLS.test(reason)) return problem("model_no_tools", { reason });
  if (status === 408 || status >= 500) return problem("model_busy", { status, reason });
  if (model !== undefined && UNKNOWN_MODEL.test(reason)) return problem("model_unknown", { model, reason });

  return status === 404 && url !== undefined
    ? problem("model_no_endpoint", { url, reason })
    : problem("model_refused", { status, reason });
}
