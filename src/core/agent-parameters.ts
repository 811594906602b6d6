// The one argument of every sub-agent.

import type { JsonObject } from "./json";

/** Stored runs replay against this text. */
export const AGENT_PARAMETERS: JsonObject = {
  type: "object",
  properties: {
    task: {
      type: "string",
      minLength: 1,
      description: "What to do, in full. The agent sees nothing else of this chat",
    },
  },
  required: ["task"],
};
