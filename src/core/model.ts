// The port behind which a model answers: a script, a server, the browser or a person.

import type { JsonObject } from "./json";
import type { AssistantMessage } from "./messages";
import type { Problem } from "./problem";
import type { ModelRequest } from "./request";

export interface Usage {
  input: number;
  output: number;
  /** The part of `input` that the server had cached. */
  cached?: number;
  /** The part of `output` spent on reasoning. */
  reasoning?: number;
  /** False only for a server's own figures. */
  estimated: boolean;
}

export interface Reply {
  message: AssistantMessage;
  /** The reply ended at the token limit. */
  truncated: boolean;
  usage: Usage;
  /** The kind of model that wrote it, or "imported". */
  origin: string;
  model?: string;
  /** How fast it was written, where the model measures that. */
  tokensPerSecond?: number;
  warnings?: Problem[];
}

export interface Retry {
  attempt: number;
  waitMs: number;
  problem: Problem;
}

export interface ModelCall {
  lane: string;
  /** How many calls of this purpose the lane has completed. A script finds its place by this, and holds no queue. */
  index: number;
  signal: AbortSignal;
  /** The reply so far, whole each time. */
  onDraft(draft: AssistantMessage): void;
  onRetry(retry: Retry): void;
  /** What, beside the request, it takes to rebuild the bytes that were sent. Never a key. */
  onWire(wire: JsonObject): void;
}

export interface Model {
  /** For a model whose window is known. A larger context budget is lowered to this. */
  readonly largestBudget?: number;
  /** Rejects with a ProblemError. */
  complete(request: ModelRequest, call: ModelCall): Promise<Reply>;
}
