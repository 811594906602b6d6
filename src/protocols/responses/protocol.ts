// OpenAI's Responses, in which a server may remember the conversation.

import { asText } from "../../core/json";
import { OPENAI_ACCESS, openAiError } from "../openai";
import type { Protocol } from "../protocol";
import { continuation } from "./continuation";
import { readResponses, responsesBodiesIn } from "./conversation";
import { ResponsesReader } from "./reader";
import { writeReply, writeStream } from "./reply";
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
    memoryOf: (body) => ({ previous: asText(body.previous_response_id), keeps: body.store !== false }),
    writeReply,
    writeStream,
    writeError: openAiError,
  },
  transcript: { format: "openai-responses", bodiesIn: responsesBodiesIn },
};
