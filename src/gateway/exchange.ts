// An exchange is one request from an outside agent, where it stands among the others, and what came of it.

import type { JsonObject } from "../core/json";
import type { AssistantMessage, Message, ToolCall, ToolMessage, ToolSpec, UserMessage } from "../core/messages";
import type { RuleUse, Usage } from "../core/model";
import type { ReactParse } from "../core/react";

export interface AgentRequest {
  /** The name of its protocol. */
  api: string;
  model: string;
  /** The whole history, with whatever the request only named written out. */
  messages: Message[];
  tools: readonly ToolSpec[];
  /** The body's other fields that bear on the reply, such as `temperature`. */
  settings: JsonObject;
  /** By tool, its fields beyond a name, a description and a schema. */
  toolOptions: JsonObject;
  /** It offers its tools in prose, and wants ReAct text back. */
  isReact: boolean;
}

export interface Answer {
  kind: "answer";
  message: AssistantMessage;
  truncated: boolean;
  /** Who wrote it, in the journal's words. */
  origin: string;
  rule?: RuleUse;
  edited?: true;
  usage?: Usage;
  model?: string;
  firstTokenMs?: number;
  /** What a real server sent beside the message, which an agent may name or send back. */
  original?: { id?: string; parts: JsonObject[]; finish?: string };
}

export interface Failure {
  kind: "failure";
  /** With "drop" the connection broke, and with "left" the agent stopped waiting. */
  status: number | "drop" | "left";
  reason: string;
  /** The body of a real server's error. */
  body?: string;
  /** The reply that was being sent. */
  partial?: AssistantMessage;
  /** How long the agent had waited when it left. */
  waitedMs?: number;
  /** The fault is the agent's own, and was not scripted or recorded. */
  isRefusal?: boolean;
}

export type Outcome = Answer | Failure;

/** What a request adds to the reply that it goes on from. */
export interface Sequel {
  previous: Exchange;
  results: ToolMessage[];
  inputs: UserMessage[];
}

export interface Exchange extends Partial<Sequel> {
  /** The first is 1. */
  number: number;
  request: AgentRequest;
  /** The number of the exchange that began its conversation. */
  conversation: number;
  /** The number of the exchange that began its lane. A conversation that branches has several. It may be revised. */
  lane: number;
  /** The failed exchange that it tries again. */
  retryOf?: Exchange;
  /** How many attempts failed before it. */
  failures: number;
  askedAt: number;
  outcome?: Outcome;
  /** How its reply reads as ReAct text, if that was wanted. */
  parse?: ReactParse;
  /** Those of its reply, whether they came as data or as ReAct text. */
  calls: ToolCall[];
}

export function replyOf({ outcome }: Exchange): AssistantMessage | undefined {
  return outcome?.kind === "answer" ? outcome.message : undefined;
}

export function refusal(reason: string): Failure {
  return { kind: "failure", status: 400, reason, isRefusal: true };
}

/** The failures that the makers' own SDKs try again. */
export function isTransient({ status }: Failure): boolean {
  return typeof status !== "number" || status >= 500 || [408, 409, 429].includes(status);
}
