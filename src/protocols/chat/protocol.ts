// OpenAI's Chat Completions, which most servers speak, each in its own way.

import { OPENAI_ACCESS, openAiError } from "../openai";
import type { Protocol } from "../protocol";
import { chatBodiesIn, readChat } from "./conversation";
import { ChatReader } from "./reader";
import { partsOf, writeReply, writeStream } from "./reply";
import { ADJUSTMENTS, isGemini, writeRequest } from "./request";

export const chat: Protocol = {
  label: "Chat Completions",
  path: "/chat/completions",
  read: readChat,
  client: {
    ...OPENAI_ACCESS,
    settings: (connection) => (isGemini(connection) ? [] : ["seed"]),
    adjustments: ADJUSTMENTS,
    writeRequest,
    readReply: (wire) => new ChatReader(wire),
  },
  server: {
    faultIn: ({ messages }) => (messages ? undefined : "Send messages."),
    resultsComeFirst: true,
    idPrefix: "chatcmpl",
    partsOf,
    writeReply,
    writeStream,
    writeError: openAiError,
  },
  transcript: { format: "openai-chat", bodiesIn: chatBodiesIn },
};
