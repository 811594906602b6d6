// Usage for a reply whose source gave no figures.

import type { AssistantMessage } from "../core/messages";
import type { Usage } from "../core/model";
import { estimateRequest, type ModelRequest } from "../core/request";
import { estimateMessage, estimateTokens } from "../core/tokens";

export function estimateUsage(request: ModelRequest, message: AssistantMessage): Usage {
  const output = estimateMessage(message) + estimateTokens(message.reasoning ?? "");
  return { input: estimateRequest(request), output, estimated: true };
}
