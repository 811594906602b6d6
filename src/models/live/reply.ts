// Makes the engine's reply from what was read, with a warning wherever it may be less than it seems.

import type { AssistantMessage } from "../../core/messages";
import type { Reply, Usage } from "../../core/model";
import type { Problem } from "../../core/problem";
import { estimateRequest, type ModelRequest } from "../../core/request";
import { accountsFor } from "../../protocols/finish";
import type { Ending, ReplyReader } from "../../protocols/protocol";
import type { Wire } from "../../protocols/wire";
import { problem } from "../problems";
import { estimateUsage } from "../usage";

/** Estimates are rough, so only a count far below one suggests that input was cut. */
const SUSPICIOUS = { share: 0.6, tokens: 500 };

export function replyOf(
  { usage, ending }: ReplyReader,
  message: AssistantMessage,
  request: ModelRequest,
  wire: Wire,
): Reply {
  const warnings = [...cutInput(usage, request), ...oddEnding(ending, message)];

  return {
    message,
    truncated: ending?.kind === "truncated",
    usage: usage?.input ? usage : estimateUsage(request, message),
    origin: "live",
    model: wire.model,
    ...(warnings.length > 0 && { warnings }),
  };
}

function cutInput(usage: Usage | undefined, request: ModelRequest): Problem[] {
  const estimated = estimateRequest(request);
  const counted = usage?.input || estimated;
  const looksCut = counted < estimated * SUSPICIOUS.share && estimated - counted > SUSPICIOUS.tokens;

  return looksCut ? [problem("model_input_cut", { counted, estimated })] : [];
}

function oddEnding(ending: Ending | undefined, message: AssistantMessage): Problem[] {
  const reason = ending?.kind === "complete" && ending.reason;
  return reason && !accountsFor(reason, message) ? [problem("model_odd_ending", { reason })] : [];
}
