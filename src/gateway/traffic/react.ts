// Follows an agent that speaks ReAct text. Its history may be one long prompt, in which a reply is found by its words.

import type { Message, ToolCall } from "../../core/messages";
import type { ReactParse } from "../../core/react";
import { replyOf, type AgentRequest, type Exchange } from "../exchange";

/** How much of what stands before an answer tells one place of it from another. */
const SURROUNDINGS = 20;

export interface Found {
  exchange: Exchange;
  /** The text that follows its reply. */
  rest: string;
}

export function asksForReact(messages: Message[]): boolean {
  return messages.some(({ content }) => content.includes("Action Input:"));
}

export function callsIn({ move }: ReactParse, id: string): ToolCall[] {
  if (move.kind !== "action") return [];

  const args = typeof move.input === "string" ? { input: move.input } : move.input;
  return [{ id, name: move.tool, arguments: JSON.stringify(args) }];
}

/** All that the agent sent but its instructions, which show the format with an example. */
export function scratchpadOf({ messages }: AgentRequest): string {
  return messages.flatMap(({ role, content }) => (role === "system" ? [] : content)).join("\n");
}

/** Those of the exchanges whose reply stands last in the request. Several may have been given the same reply. */
export function latestIn(request: AgentRequest, exchanges: Exchange[]): Found[] {
  const text = scratchpadOf(request);
  const ends = exchanges.map((exchange) => endOfReply(exchange, text));
  const last = Math.max(0, ...ends);

  return exchanges.filter((_, at) => ends[at] === last).map((exchange) => ({ exchange, rest: text.slice(last) }));
}

/** -1 if the text does not hold the reply. */
function endOfReply(exchange: Exchange, text: string): number {
  const words = wordsOf(exchange);
  const start = words ? text.lastIndexOf(words) : -1;
  if (start < 0) return -1;

  // An answer often repeats the question or an observation, and that is no sign of the reply itself.
  const end = start + words.length;
  const isOld = (): boolean =>
    scratchpadOf(exchange.request).includes(text.slice(Math.max(0, start - SURROUNDINGS), end));
  return exchange.calls.length === 0 && isOld() ? -1 : end;
}

/** The part of a reply that an agent is sure to keep: its action, or its answer without the label. */
function wordsOf(exchange: Exchange): string {
  const { content = "" } = replyOf(exchange) ?? {};
  const { move, ranges: { tool, input } = {} } = exchange.parse ?? {};
  if (move?.kind === "final") return move.answer.trim();

  return (tool ? content.slice(tool[0], (input ?? tool)[1]) : content).trim();
}

export function observationIn(rest: string): string {
  const [, labelled = rest] = /Observation[ \d]*:([^]*)/.exec(rest) ?? [];
  return labelled.replace(/\nThought:\s*$/, "").trim();
}

export function followUpIn(rest: string): string {
  return observationIn(rest.split(/^Question:/m).at(-1) ?? "");
}
