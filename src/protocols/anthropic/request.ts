// Writes an Anthropic Messages request.

import { presetOf } from "../../core/connection";
import type { AssistantMessage, ToolSpec } from "../../core/messages";
import { messagesOf, type ModelRequest } from "../../core/request";
import { NO_SCHEMA, NO_SCHEMA_WITH_TOOLS, schemaToSend } from "../reply-schema";
import {
  instructionsIn,
  isAdjusted,
  NO_SIGNATURES,
  NO_THINKING,
  PLAIN_NAMES,
  type Adjustment,
  type Wire,
} from "../wire";
import { formatOf } from "./format";
import { turnsOf } from "./turns";

/** A limit is required. This one leaves room for thinking and a long file. */
const DEFAULT_MAX_TOKENS = 16_384;

const TOOL_CHOICES = { auto: "auto", required: "any", none: "none" };

/** Older models take a number of tokens to think in, and no effort. */
const THINKING_BUDGET: Adjustment = { name: "thinking-budget", cures: /adaptive|effort/i };
const LEAST_BUDGET = 1024;
const BUDGET_SHARES: Record<string, number> = { low: 1 / 8, medium: 1 / 4, high: 1 / 2 };

export const ADJUSTMENTS = [PLAIN_NAMES, THINKING_BUDGET, NO_SIGNATURES, NO_THINKING, NO_SCHEMA_WITH_TOOLS, NO_SCHEMA];

export function writeRequest(request: ModelRequest, wire: Wire, begun?: AssistantMessage): object {
  const messages = messagesOf(request);
  const maxTokens = wire.maxTokens ?? DEFAULT_MAX_TOKENS;
  const hasTools = request.tools.length > 0;
  const instructions = instructionsIn(messages);
  const { thinking, effort } = thinkingOf(wire, maxTokens);
  const schema = schemaToSend(request, wire);
  const format = schema && formatOf(schema);

  return {
    model: wire.model,
    max_tokens: maxTokens,
    system: instructions.trim() ? instructions : undefined,
    messages: turnsOf(messages, wire, begun),
    tools: hasTools ? request.tools.map(toolOf) : undefined,
    tool_choice: hasTools && wire.toolChoice ? { type: TOOL_CHOICES[wire.toolChoice] } : undefined,
    // One of white space alone is refused.
    stop_sequences: request.stop?.filter((stop) => stop.trim()),
    temperature: wire.temperature,
    thinking,
    output_config: effort || format ? { effort, format } : undefined,
    // Anthropic caches only when asked. Other servers that speak this protocol may not know the field.
    cache_control: presetOf(wire) === "anthropic" ? { type: "ephemeral" } : undefined,
    ...wire.extraBody,
    stream: true,
  };
}

function toolOf({ name, description, parameters }: ToolSpec): object {
  return { name, description, input_schema: { type: "object", ...parameters } };
}

function thinkingOf(wire: Wire, maxTokens: number): { thinking?: object; effort?: string } {
  const effort = wire.reasoningEffort === "minimal" ? "low" : wire.reasoningEffort;
  if (effort === "none" || isAdjusted(wire, NO_THINKING)) return { thinking: { type: "disabled" } };
  if (!effort) return {};

  if (!isAdjusted(wire, THINKING_BUDGET)) return { thinking: { type: "adaptive", display: "summarized" }, effort };

  const budget = Math.floor(maxTokens * (BUDGET_SHARES[effort] ?? 1 / 2));
  return { thinking: { type: "enabled", budget_tokens: Math.max(LEAST_BUDGET, budget) } };
}
