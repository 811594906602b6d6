// OpenAI's Responses, in which a server may remember the conversation.

import { OPENAI_ACCESS, openAiError } from "../openai";
import type { Protocol } from "../protocol";
import { continuation } from "./continuation";
import { readResponses, responsesBodiesIn } from "./conversation";
import { memory } from "./memory";
import { ResponsesReader } from "./reader";
import { partsOf, writeReply, writeStream } from "./reply";
import { ADJUSTMENTS, writeRequest } from "./request";

export const responses: Protocol = {
  label: "Responses",
  path: "/responses",
  read: readResponses,
  client: {
    ...OPENAI_ACCESS,
    settings: () => ["chain"],
    adjustments: ADJUSTMENTS,
    writeRequest,
    readReply: (wire) => new ResponsesReader(wire),
    continuation,
  },
  server: {
    faultIn: ({ input }) => (input ? undefined : "Send input."),
    resultsComeFirst: false,
    idPrefix: "resp",
    memory,
    partsOf,
    writeReply,
    writeStream,
    writeError: openAiError,
  },
  transcript: { format: "openai-responses", bodiesIn: responsesBodiesIn },
};
