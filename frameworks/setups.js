// Every way in which an agent is run: its framework, its protocol, and whether replies are streamed.

import { node, python } from "./workspace.js";

const ALL = ["chat", "responses", "anthropic"];

const AGENTS = [
  ...ALL.map((api) => ({ framework: "the AI SDK", api, command: node("ai-sdk", "--api", api) })),
  ...ALL.map((api) => ({ framework: "LangGraph", api, command: node("langgraph", "--api", api) })),
  ...ALL.map((api) => ({ framework: "pi", api, command: node("pi", "--api", api), alwaysStreams: true })),
  { framework: "OpenAI Agents", api: "chat", command: node("openai-agents", "--api", "chat") },
  { framework: "OpenAI Agents", api: "responses", command: node("openai-agents") },
  { framework: "Anthropic's SDK", api: "anthropic", command: node("anthropic-sdk") },
  { framework: "Anthropic's tool runner", api: "anthropic", command: node("anthropic-tool-runner") },
  { framework: "Python's openai", api: "chat", command: python("agents/openai_chat.py") },
  { framework: "Python's openai", api: "responses", command: python("agents/openai_responses.py") },
  { framework: "Python's anthropic", api: "anthropic", command: python("agents/anthropic_messages.py") },
];

export const SETUPS = AGENTS.flatMap(({ framework, api, command, alwaysStreams }) =>
  (alwaysStreams ? [true] : [false, true]).map((isStreamed) => ({
    name: `${framework} on ${api}, ${isStreamed ? "streamed" : "whole"}`,
    api,
    command: isStreamed ? [...command, "--stream"] : command,
  })),
);
