// The other forms in which frameworks save a conversation, and what each has that the shared sample does not.

import { describe, expect, test } from "vitest";
import { findingsOf } from "../../views/findings";
import { answer, args, ask, chat, lines, OUTLINE, result, written } from "./conversation.fixture";
import { agentItems, langChainMessages, piMessages, text } from "./frameworks.fixture";
import { readTranscript } from "./read";
import { outlinesOf, repliesOf, viewsOf, warningsOf } from "./samples.fixture";

const named = { toolCallId: "c", toolName: "weather" };
const invocation = { ...named, state: "result", args, result };
const CLASSES = { human: "HumanMessage", ai: "AIMessage", tool: "ToolMessage" };
const constructed = ({ type, ...kwargs }) => ({ lc: 1, type: "constructor", id: ["messages", CLASSES[type]], kwargs });
const upTo = (count) => langChainMessages.slice(0, count);
const runItems = agentItems.slice(1).map((rawItem) => ({ type: "item", rawItem }));

test.each([
  [
    "the AI SDK 4's messages",
    [
      [
        chat[0],
        { role: "assistant", content: [{ type: "tool-call", ...named, args }] },
        { role: "tool", content: [{ type: "tool-result", ...named, result }] },
        chat[3],
      ],
    ],
  ],
  ["the AI SDK 4's UI messages", [[chat[0], { ...chat[3], toolInvocations: [invocation] }]]],
  [
    "the AI SDK 4's steps",
    [
      [
        {
          finishReason: "tool-calls",
          request: { body: lines({ messages: [chat[0]] }) },
          toolCalls: [{ ...named, args }],
          toolResults: [invocation],
        },
        { finishReason: "stop", text: answer, toolCalls: [] },
      ],
    ],
  ],
  ["an agent's run items", [[chat[0], ...runItems]]],
  ["an agent's input and new items", [{ input: ask, newItems: runItems }]],
  [
    "an agent's input and new items in Python",
    [{ input: [chat[0]], new_items: runItems.map(({ rawItem }) => ({ raw_item: rawItem })) }],
  ],
  [
    "UI messages with no marks between steps",
    [[chat[0], { role: "assistant", parts: [{ type: "tool-invocation", toolInvocation: invocation }, text(answer)] }]],
  ],
  ["an agent's result", [{ state: { originalInput: ask, generatedItems: runItems } }]],
  [
    "an agent's state in Python",
    [{ original_input: [chat[0]], generated_items: runItems.map(({ rawItem }) => ({ raw_item: rawItem })) }],
  ],
  ["LangChain's constructors", [langChainMessages.map(constructed)]],
  ["LangChain's stored messages", [langChainMessages.map(({ type, ...data }) => ({ type, data }))]],
  ["LangChain's messages, a line each", langChainMessages],
  ["LangChain's batch", [[langChainMessages]]],
  ["a graph's snapshot", [{ values: { messages: langChainMessages }, config: { configurable: { key: "k" } } }]],
  ["a graph's checkpoint", [{ checkpoint: { channel_values: { messages: langChainMessages } } }]],
  ["a graph's stream of states", [1, 2, 3, 4].map((count) => ({ messages: upTo(count) }))],
  ["a graph's history, newest first", [[4, 3, 2, 1, 0].map((count) => ({ values: { messages: upTo(count) } }))]],
  ["a graph's stream of updates", langChainMessages.map((message) => ({ node: { messages: [message] } }))],
  ["pi's messages", [piMessages]],
  ["pi's last event alone", [{ type: "agent_end", messages: piMessages }]],
  [
    "a Gemini chat in Python, which streamed",
    [
      [
        { role: "user", parts: [{ text: ask, function_call: null }] },
        { role: "model", parts: [{ text: null, function_call: { id: null, name: "weather", args } }] },
        { role: "user", parts: [{ function_response: { name: "weather", response: { result } } }] },
        ...[answer.slice(0, 2), answer.slice(2)].map((piece) => ({ role: "model", parts: [{ text: piece }] })),
      ],
    ],
  ],
])("%s give the same conversation", (_name, values) => {
  expect([outlinesOf(lines(...values)), warningsOf(lines(...values))]).toEqual([[OUTLINE], []]);
});

test.each([
  ["a step of the AI SDK", [{ finishReason: "stop", content: [text(answer)], response: { headers: { a: "hidden" } } }]],
  [
    "a response of the AI SDK",
    { headers: { a: "hidden" }, messages: [{ role: "assistant", content: [{ type: "reasoning", text: "Hm." }] }] },
  ],
  ["pi's state", { model: { headers: { a: "hidden" } }, messages: piMessages }],
  [
    "an agent's state",
    { originalInput: ask, generatedItems: runItems, context: { a: "hidden" }, trace: { a: "hidden" } },
  ],
  [
    "Gemini's response",
    {
      sdkHttpResponse: { a: "hidden" },
      candidates: [{ content: { parts: [text(answer)].map(({ text }) => ({ text })) }, finishReason: "STOP" }],
    },
  ],
  ["Bedrock's response", { ResponseMetadata: { a: "hidden" }, stopReason: "end_turn", output: { message: chat[3] } }],
])("the headers and context in %s are not kept", (_name, saved) => {
  expect(repliesOf(lines(saved))).not.toEqual([]);
  expect(JSON.stringify(readTranscript(lines(saved)))).not.toContain("hidden");
});

describe("the AI SDK", () => {
  const part = (state, fields) => ({
    type: "dynamic-tool",
    toolName: "pay",
    toolCallId: state,
    state,
    input: {},
    ...fields,
  });

  test("a UI message tells a failed call and a denied one from one that is waiting", () => {
    const parts = [
      { type: "data-status", data: {} },
      { type: "step-start" },
      part("output-error", { errorText: "No funds." }),
      part("output-denied", { approval: { reason: "Too much." } }),
      part("approval-requested"),
      { type: "step-start" },
    ];

    expect(outlinesOf(lines([{ role: "assistant", parts }]))).toEqual([
      ["reply: pay({}) pay({}) pay({})", "error: No funds.", "error: Too much.", "note data-status"],
    ]);
  });

  test("a step has its figures, the error that the model was told, and what the user said before it", () => {
    const told = { type: "tool-result", ...named, output: { type: "error-text", value: "No such city." } };
    const steps = lines([
      {
        finishReason: "tool-calls",
        usage: { inputTokens: 50, outputTokens: 7, cachedInputTokens: 40 },
        request: { body: { system: "Be brief.", messages: [chat[0]], tools: [{ name: "weather", input_schema: {} }] } },
        response: { modelId: "m", messages: [{ role: "tool", content: [told] }] },
        content: [
          { type: "tool-call", ...named, input: args },
          { type: "tool-error", ...named, error: {} },
        ],
      },
      {
        finishReason: "length",
        request: { body: { messages: [...chat.slice(0, 3), { role: "user", content: "Guess." }] } },
        content: [text(answer)],
      },
    ]);

    expect(outlinesOf(steps)).toEqual([
      ["system: Be brief.", OUTLINE[0], OUTLINE[1], "error: No such city.", "user: Guess.", OUTLINE[3]],
    ]);
    expect(repliesOf(steps)).toMatchObject([{ model: "m", usage: { input: 50, cached: 40 } }, { truncated: true }]);
    expect(readTranscript(steps).conversations[0].tools).toMatchObject([{ name: "weather" }]);
  });
});

describe("OpenAI Agents", () => {
  test("a state's figures go to the replies of this run, and not to those in its input", () => {
    const modelResponses = [10, 20].map((inputTokens) => ({ usage: { inputTokens, outputTokens: 1 } }));
    const state = { originalInput: [chat[0], chat[3], chat[0]], generatedItems: runItems, modelResponses };

    expect(repliesOf(lines(state)).map(({ usage }) => usage?.input)).toEqual([undefined, 10, 20]);
  });

  test("a call that waits for approval is one call, and a hosted call has its own result", () => {
    const hosted = { type: "hosted_tool_call", id: "h", name: "search", status: "completed", providerData: { q: 1 } };
    const items = [{ rawItem: hosted }, runItems[0], { ...runItems[0], type: "tool_approval_item" }];

    expect(outlinesOf(lines(items))).toEqual([
      [`reply: search({"q":1}) weather(${written})`, 'result: {"status":"completed"}', "note tool_approval_item"],
    ]);
  });
});

describe("LangChain", () => {
  test("a call is read once, whether it is valid, invalid or only in the provider's form", () => {
    const content = [
      { type: "thinking", thinking: "Hm." },
      text("So."),
      { type: "tool_use", id: "c", name: "weather" },
    ];
    const saved = lines([
      { ...langChainMessages[1], content, invalid_tool_calls: [{ id: "d", name: "pay", args: "{" }] },
      { type: "tool", content: "Bad.", tool_call_id: "d", status: "error" },
      { type: "ai", content: "", additional_kwargs: { tool_calls: chat[1].tool_calls } },
    ]);

    expect(outlinesOf(saved)).toEqual([[`reply: So. weather(${written}) pay({)`, "error: Bad.", OUTLINE[1]]]);
    expect(repliesOf(saved)[0].reasoning).toBe("Hm.");
  });

  test("states that share no message are separate conversations", () => {
    const other = langChainMessages.map((message) => ({ ...message, id: `other-${message.id}` }));
    expect(outlinesOf(lines({ messages: langChainMessages }, { messages: other }))).toEqual([OUTLINE, OUTLINE]);
  });

  test("the chunks of a streamed reply are not taken for turns", () => {
    const chunks = ["Fi", "ne."].map((content) => ({ type: "AIMessageChunk", id: "r", content }));
    expect(warningsOf(lines([langChainMessages[0], ...chunks]))).toMatchObject([{ count: 2 }]);
  });
});

test("pi's state has the prompt and the tools, and its events count a message that never ended", () => {
  const state = lines({ systemPrompt: "Be brief.", tools: [{ name: "weather" }], messages: piMessages });
  const events = lines(
    { type: "message_end", message: piMessages[0] },
    { type: "message_update", message: piMessages[3] },
  );

  expect(outlinesOf(state)).toEqual([["system: Be brief.", ...OUTLINE]]);
  expect(readTranscript(state).conversations[0].tools).toMatchObject([{ name: "weather" }]);
  expect(warningsOf(events)).toMatchObject([{ count: 1, kinds: "unfinished message" }]);
});

describe("Gemini's API", () => {
  const calling = (given) => ({ role: "model", parts: [{ functionCall: { name: "weather", args: given } }] });

  test("arguments are checked against a schema whose types are in capitals", () => {
    const parameters = { type: "OBJECT", properties: { city: { type: "STRING", nullable: true } } };
    const tools = [{ functionDeclarations: [{ name: "weather", parameters }] }];
    const codesFor = (given) =>
      findingsOf(viewsOf(lines({ tools, contents: [calling(given)] }))[0]).map(({ problem }) => problem.code);

    expect([args, { city: null }, { city: 1 }].map(codesFor)).toEqual([[], [], ["finding_invalid_arguments"]]);
  });

  test("a result reaches a call that has no id, even if its client made one up", () => {
    const responded = { parts: [{ functionResponse: { id: "made-up", name: "weather", response: { error: "No." } } }] };
    const [call] = viewsOf(lines([calling(args), responded]))[0].turns.calls.values();

    expect(call.finished.message).toMatchObject({ content: "No.", isError: true });
  });

  test("a logged pair has the instruction, the thoughts and the figures", () => {
    const log = lines({
      request: { model: "m", contents: ask, config: { systemInstruction: "Be brief." } },
      response: {
        candidates: [
          { content: { parts: [{ text: "Hm.", thought: true }, { text: answer }] }, finishReason: "MAX_TOKENS" },
        ],
        usageMetadata: { promptTokenCount: 9, candidatesTokenCount: 2, thoughtsTokenCount: 5 },
      },
    });

    expect(outlinesOf(log)).toEqual([["system: Be brief.", "note model", OUTLINE[0], OUTLINE[3]]]);
    expect(repliesOf(log)).toMatchObject([{ reasoning: "Hm.", truncated: true, usage: { input: 9, output: 7 } }]);
  });
});

test("a logged pair of Bedrock's has the tools, a failed result, the reasoning and the cached tokens", () => {
  const log = lines({
    request: {
      system: [{ text: "Be brief." }, { cachePoint: { type: "default" } }],
      toolConfig: { tools: [{ toolSpec: { name: "weather", inputSchema: { json: { type: "object" } } } }] },
      messages: [
        { role: "user", content: [{ toolResult: { toolUseId: "c", status: "error", content: [{ json: args }] } }] },
      ],
    },
    response: {
      output: {
        message: {
          role: "assistant",
          content: [{ reasoningContent: { reasoningText: { text: "Hm." } } }, { text: answer }],
        },
      },
      stopReason: "end_turn",
      usage: { inputTokens: 1, cacheReadInputTokens: 9, outputTokens: 2 },
    },
  });

  expect(outlinesOf(log)).toEqual([["system: Be brief.", `error: ${written}`, OUTLINE[3]]]);
  expect(repliesOf(log)).toMatchObject([{ reasoning: "Hm.", usage: { input: 10, cached: 9 } }]);
  expect(readTranscript(log).conversations[0].tools).toMatchObject([
    { name: "weather", parameters: { type: "object" } },
  ]);
});
