// The shared conversation as each framework, agent and recorder saves it.

import { answer, args, ask, chat, lines, result, written } from "./conversation.fixture";

export const text = (words) => ({ type: "text", text: words });

/** One entry of a HAR file. A body that is not text is sent as JSON. */
export function harEntry(path, sent, received, { status = 200, second = 0, request, response } = {}) {
  const asText = (body) => (typeof body === "string" ? body : JSON.stringify(body));

  return {
    startedDateTime: new Date(second * 1000).toISOString(),
    time: 250,
    request: { method: "POST", url: `https://models.example${path}`, postData: { text: asText(sent) }, ...request },
    response: { status, content: { text: asText(received) }, ...response },
  };
}

export const harOf = (...entries) =>
  lines({ log: { version: "1.2", creator: { name: "A browser", version: "1" }, entries } });

export const piMessages = [
  { role: "user", content: [text(ask)] },
  { role: "assistant", content: [{ type: "toolCall", id: "c", name: "weather", arguments: args }] },
  { role: "toolResult", toolCallId: "c", content: [text(result)] },
  { role: "assistant", content: [text(answer)] },
];

export const langChainMessages = [
  { type: "human", id: "1", content: ask },
  { type: "ai", id: "2", content: "", tool_calls: [{ id: "c", name: "weather", args }] },
  { type: "tool", id: "3", content: result, tool_call_id: "c" },
  { type: "ai", id: "4", content: answer },
];

export const agentItems = [
  chat[0],
  { type: "function_call", callId: "c", name: "weather", arguments: written },
  { type: "function_call_result", callId: "c", name: "weather", output: text(result) },
  { type: "message", role: "assistant", content: [{ type: "output_text", text: answer }] },
];

const named = { toolCallId: "c", toolName: "weather" };
const item = (payload) => ({ type: "response_item", payload });

export const FRAMEWORK_SAMPLES = {
  "ai-sdk-messages": lines([
    chat[0],
    { role: "assistant", content: [{ type: "tool-call", ...named, input: args }] },
    { role: "tool", content: [{ type: "tool-result", ...named, output: { type: "text", value: result } }] },
    chat[3],
  ]),
  "ai-sdk-ui": lines([
    { role: "user", parts: [text(ask)] },
    {
      role: "assistant",
      parts: [
        { type: "step-start" },
        { type: "tool-weather", toolCallId: "c", state: "output-available", input: args, output: result },
        { type: "step-start" },
        text(answer),
      ],
    },
  ]),
  "ai-sdk-steps": lines({
    steps: [
      {
        finishReason: "tool-calls",
        request: { body: { messages: [chat[0]] } },
        response: {},
        content: [
          { type: "tool-call", ...named, input: args },
          { type: "tool-result", ...named, output: result },
        ],
      },
      { finishReason: "stop", request: { body: { messages: chat.slice(0, 3) } }, content: [text(answer)] },
    ],
  }),
  "openai-agents": lines(agentItems),
  langchain: lines({ messages: langChainMessages }),
  "pi-state": lines({ messages: piMessages }),
  "pi-events": lines(
    { type: "agent_start" },
    ...piMessages.flatMap((message) => ["message_start", "message_end"].map((type) => ({ type, message }))),
    { type: "agent_end", messages: piMessages },
  ),
  "claude-code": lines(
    ...[
      chat[0],
      { role: "assistant", content: [{ type: "tool_use", id: "c", name: "weather", input: args }] },
      { role: "user", content: [{ type: "tool_result", tool_use_id: "c", content: result }] },
      chat[3],
    ].map((message, at) => ({ type: message.role, uuid: `u${at}`, parentUuid: at ? `u${at - 1}` : null, message })),
  ),
  codex: lines(
    { type: "session_meta", payload: { id: "s" } },
    item(chat[0]),
    item({ type: "function_call", call_id: "c", name: "weather", arguments: written }),
    item({ type: "function_call_output", call_id: "c", output: result }),
    { type: "event_msg", payload: { type: "agent_message", message: answer } },
    item(chat[3]),
  ),
  "gemini-api": lines({
    contents: [
      { role: "user", parts: [{ text: ask }] },
      { role: "model", parts: [{ functionCall: { name: "weather", args } }] },
      { role: "user", parts: [{ functionResponse: { name: "weather", response: { output: result } } }] },
      { role: "model", parts: [{ text: answer }] },
    ],
  }),
  "gemini-cli": lines({
    sessionId: "s",
    messages: [
      { id: "1", type: "user", content: ask },
      {
        id: "2",
        type: "gemini",
        content: "",
        toolCalls: [
          { id: "c", name: "weather", args, result: [{ functionResponse: { response: { output: result } } }] },
        ],
      },
      { id: "3", type: "gemini", content: answer },
    ],
  }),
  "bedrock-converse": lines({
    messages: [
      { role: "user", content: [{ text: ask }] },
      { role: "assistant", content: [{ toolUse: { toolUseId: "c", name: "weather", input: args } }] },
      { role: "user", content: [{ toolResult: { toolUseId: "c", content: [{ text: result }] } }] },
      { role: "assistant", content: [{ text: answer }] },
    ],
  }),
  har: harOf(
    harEntry("/v1/chat/completions", { messages: [chat[0]] }, { choices: [{ message: chat[1] }] }),
    harEntry(
      "/v1/chat/completions",
      { messages: chat.slice(0, 3) },
      { choices: [{ message: chat[3] }] },
      { second: 1 },
    ),
  ),
};
