// The port behind which a model answers: a script, a server, the browser or a person.

import type { Agent } from "./agent";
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

/** One of a scenario's rules, as the writer of a reply. */
export interface RuleUse {
  /** Its place in `rules`. */
  index: number;
  /** ReAct makes one call a turn, so a rule with several calls takes several turns. The first is 0. */
  turn: number;
}

/** What rules have answered so far, of one purpose in one lane. It is read from the journal, like a script's place. */
export interface RuleRecord {
  count: number;
  /** Only if a rule answered the latest call. */
  latest?: RuleUse;
}

export interface RuleCall {
  used(): RuleRecord;
  /** The names of the turn's tools, which a ReAct request holds only as prose. */
  tools: readonly string[];
  onUse(rule: RuleUse): void;
}

export interface ModelCall {
  lane: string;
  /** The number of the request's event. Absent from a call that no loop makes. */
  seq?: number;
  /** How many calls of this purpose the lane has completed. A script finds its place by this, and holds no queue. */
  index: number;
  /** For a sub-agent with a script of its own. `lane` is what that calls the lane, and `index` counts across calls. */
  script?: { name: string; agent: Agent; lane: string };
  /** The retries that the journal already holds, when a call is resumed. A script goes on from there in `fails`. */
  retried?: number;
  /** Absent from a call that no loop makes. */
  rules?: RuleCall;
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
