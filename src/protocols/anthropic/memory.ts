// How a request goes on with a thread, in which the server keeps the history, the system prompt and the tools.

import { asObject, asText } from "../../core/json";
import type { ServerMemory } from "../protocol";

export const memory: ServerMemory = {
  namedIn: ({ thread, system }) => ({
    previous: asText(asObject(thread).previous_message_id) || undefined,
    keeps: Boolean(thread),
    unkept: system ? 1 : 0,
  }),

  inherited: ["system", "tools"],
  spellOut: (body) => body,
  withHistory: (body, { messages = [] }) => ({ ...body, messages, thread: { type: "create" } }),
};
