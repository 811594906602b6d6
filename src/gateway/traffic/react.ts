// Follows an agent that speaks ReAct text. Its history may be one long prompt, in which a reply is found by its words.

import type { ToolCall } from "../../core/messages";
import type { ReactParse } from "../../core/react";
import { replyOf, type AgentRequest, type Exchange } from "../exchange";

/** What stands before an answer that is kept in a history: a speaker's name, or a field of a printed message. */
const SPEAKER =
  /(^(?!observation|thought|action|question|q\b|human|user|input)[^:：]{1,20}[:：] *|content["']?[=:] *["'])$/i;
/** After an action, any other label may be part of a tool's output. */
const OWN_SPEAKER = /(answer|assistant)\W*$/i;
const END_OF_ANSWER = /^( *(\n|$)|["'])/;
/** Enough of an action to tell it from another. */
const MOST_TOKENS = 200;

export interface Found {
  exchange: Exchange;
  /** The text that follows its reply. */
  rest: string;
}

export function callsIn({ move }: ReactParse, id: string): ToolCall[] {
  if (move.kind !== "action") return [];

  const args = typeof move.input === "string" ? { input: move.input } : move.input;
  return [{ id, name: move.tool, arguments: JSON.stringify(args) }];
}

/** Those of the exchanges whose reply stands last in the request. Several may have been given the same reply. */
export function latestIn({ messages }: AgentRequest, exchanges: Exchange[]): Found[] {
  const text = messages
    .map(({ role, content }) => (role === "assistant" ? `assistant: ${content}` : content))
    .join("\n");
  const isAnswer = ({ parse }: Exchange): boolean => parse?.move.kind === "final";

  const steps = exchanges.map((exchange) => (isAnswer(exchange) ? -1 : endOfStep(exchange, text)));
  const speaker = steps.some((end) => end > 0) ? OWN_SPEAKER : SPEAKER;
  const ends = exchanges.map(({ parse }, at) =>
    parse?.move.kind === "final" ? endOfAnswer(parse.move.answer.trim(), speaker, text) : (steps[at] ?? -1),
  );

  const last = Math.max(0, ...ends);
  return exchanges.filter((_, at) => ends[at] === last).map((exchange) => ({ exchange, rest: text.slice(last) }));
}

/** An answer's words may also be in a question or an observation, so they count only where someone is said to say them. */
function endOfAnswer(answer: string, speaker: RegExp, text: string): number {
  for (let start = answer ? text.lastIndexOf(answer) : -1; start > 0; start = text.lastIndexOf(answer, start - 1)) {
    const end = start + answer.length;
    const label = text.slice(text.lastIndexOf("\n", start - 1) + 1, start);
    if (speaker.test(label) && END_OF_ANSWER.test(text.slice(end))) return end;
  }

  return -1;
}

/** Of an action, an agent is sure to keep the tool and the input, though it may write the input out anew. */
function endOfStep(exchange: Exchange, text: string): number {
  const { content = "" } = replyOf(exchange) ?? {};
  const { tool, input } = exchange.parse?.ranges ?? {};
  const words = (tool ? content.slice(tool[0], (input ?? tool)[1]) : content).trim();
  if (!words) return -1;

  const start = text.lastIndexOf(words);
  if (start >= 0) return start + words.length;

  const found = tool && [...text.matchAll(looselyAs(words))].at(-1);
  return found ? found.index + found[0].length : -1;
}

/** With any spacing, and either kind of quote. */
function looselyAs(words: string): RegExp {
  const tokens = (words.match(/\w+|\S/g) ?? []).slice(0, MOST_TOKENS);
  const patterns = tokens.map((token) => (/["']/.test(token) ? `["']` : token.replace(/[^\w]/, "\\$&")));

  return new RegExp(patterns.join("\\s*"), "g");
}

/** Nothing if the agent went on without one. */
export function observationIn(rest: string): string | undefined {
  const [, labelled] = /Observation[ \d]*:([^]*)/.exec(rest) ?? [];
  const text = (labelled ?? rest).replace(/(^|\n)Thought:\s*$/, "").trim();

  return labelled === undefined && !text ? undefined : text;
}

export function followUpIn(rest: string): string {
  return observationIn(rest.split(/^Question:/m).at(-1) ?? "") ?? "";
}
