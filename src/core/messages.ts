// What a model reads and writes, whichever API carries it.

import type { JsonObject } from "./json";

export interface ToolCall {
  id: string;
  name: string;
  /** As the model wrote it, which need not be valid JSON. */
  arguments: string;
}

export interface SystemMessage {
  role: "system";
  content: string;
}

export interface UserMessage {
  role: "user";
  content: string;
}

export interface AssistantMessage {
  role: "assistant";
  content: string;
  calls: ToolCall[];
  reasoning?: string;
  /** Signatures and the like, which only the server that made them can read and may get back. */
  opaque?: JsonObject;
}

export interface ToolMessage {
  role: "tool";
  content: string;
  callId: string;
  name: string;
  isError: boolean;
}

export type Message = SystemMessage | UserMessage | AssistantMessage | ToolMessage;

export interface ToolSpec {
  name: string;
  description: string;
  /** A JSON Schema for the arguments. */
  parameters: JsonObject;
}
