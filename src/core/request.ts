// A request to a model, as the sources that it is made of.

import { sameJson, type JsonObject } from "./json";
import { merged } from "./merged";
import type { Message, ToolSpec } from "./messages";
import { TURN, type Purpose } from "./purpose";
import { estimateMessage, estimateTokens, estimateTools } from "./tokens";

/** The page has words and colours for those listed. A loop may name others. */
export type SourceKind =
  | "instructions"
  | "task"
  | "input"
  | "reply"
  | "result"
  | "reflection"
  | "summary"
  | "feedback"
  | "notice"
  | "hook"
  | "plan"
  | "answer"
  | "skill"
  | "resource"
  | "catalogue"
  | (string & {});

/** The priority of a conversation's messages. */
export const HISTORY_PRIORITY = 80;

export interface SourceInfo {
  /** Names one source across requests. Its text may change, as a plan's does. */
  key: string;
  kind: SourceKind;
  /** Tells sources of one kind apart: a tool's name, a skill's. */
  label?: string;
  priority: number | "pinned";
  /** An estimate. */
  tokens: number;
}

export interface Source extends SourceInfo {
  message: Message;
  /** Sent before and after the message's text. Kept apart from it, so that the journal stores a message once. */
  wrap?: [before: string, after: string];
}

export interface DroppedSource extends SourceInfo {
  reason: "over_budget" | "switched_off" | "hook" | "summarised";
}

export interface ModelRequest extends Purpose {
  /** The kind of reply wanted. */
  expects: "calls" | "react" | "json" | "text";
  /** Whether the sources go as a list of messages or as one text. Without it, only "calls" sends a list. */
  sends?: "list" | "text";
  /** A JSON Schema for the reply's text. Not every model keeps to one, so the prompt must say it too, and the reply be checked. */
  schema?: JsonObject;
  sources: readonly Source[];
  tools: readonly ToolSpec[];
  /** Sources left out of this request that were not left out of the one before. Being sent again brings one back. */
  dropped?: DroppedSource[];
  /** The token budget that the sources were fitted to. */
  budget?: number;
  stop?: string[];
  /** Asks a server that remembers the conversation to start afresh. */
  fresh?: boolean;
  /** Tells apart the conversations of a loop that keeps several in one lane. */
  thread?: number;
  /** The line of a user's own loop that made it. */
  line?: number;
}

/** A request for the agent's own next move. */
export function turnRequest(fields: Omit<ModelRequest, keyof Purpose>): ModelRequest {
  return merged(TURN, fields);
}

export function createSource(source: Omit<Source, "tokens">): Source {
  const tokens = estimateMessage(source.message) + estimateTokens(source.wrap?.join("") ?? "");
  return merged(source, { tokens });
}

/** Stands in for a result whose text is sent in a source of its own. */
export function pointerTo(kind: SourceKind): string {
  return `Done. See the ${kind} source.`;
}

/** In such a source, what comes between a question and the user's answer. */
export const USER_ANSWERED = "\nThe user answered: ";

export function sameSource(a: Source, b: Source): boolean {
  if (a === b) return true;
  return a.key === b.key && a.priority === b.priority && sameJson(a.wrap, b.wrap) && sameJson(a.message, b.message);
}

export function textOf({ message, wrap }: Source): string {
  return wrap ? wrap[0] + message.content + wrap[1] : message.content;
}

export function messageOf(source: Source): Message {
  return source.wrap ? { ...source.message, content: textOf(source) } : source.message;
}

export function sendsList({ expects, sends }: Pick<ModelRequest, "expects" | "sends">): boolean {
  return sends ? sends === "list" : expects === "calls";
}

/** Exactly what the model reads. */
export function messagesOf(request: Pick<ModelRequest, "sources" | "expects" | "sends">): Message[] {
  const { sources } = request;
  if (sendsList(request)) return sources.map(messageOf);

  const instructions = sources.filter((source) => source.message.role === "system");
  const parts = sources.filter((source) => source.message.role !== "system");
  return [...instructions.map(messageOf), { role: "user", content: parts.map(textOf).join("") }];
}

export function tokensOf(sources: readonly Source[]): number {
  return sources.reduce((sum, source) => sum + source.tokens, 0);
}

export function estimateRequest({ sources, tools }: Pick<ModelRequest, "sources" | "tools">): number {
  return tokensOf(sources) + estimateTools(tools);
}
