// Anthropic's Messages, in which everything that is said is a list of blocks.

import type { Protocol } from "../protocol";
import { anthropicBodiesIn, readAnthropic } from "./conversation";
import { faultIn } from "./faults";
import { memory } from "./memory";
import { AnthropicReader } from "./reader";
import { partsOf, writeError, writeReply, writeStream } from "./reply";
import { ADJUSTMENTS, writeRequest } from "./request";

/** Anthropic keeps its older versions working. This one is what other servers imitate, and still takes `temperature`. */
const VERSION = "2023-06-01";

export const anthropic: Protocol = {
  label: "Anthropic Messages",
  path: "/messages",
  read: readAnthropic,
  client: {
    keyVariable: "ANTHROPIC_API_KEY",
    headers: (key) => ({ ...(key && { "x-api-key": key }), "anthropic-version": VERSION }),
    // A page holds 20 models unless it is asked for more.
    modelsPath: "/models?limit=1000",
    settings: () => [],
    adjustments: ADJUSTMENTS,
    writeRequest,
    readReply: (wire) => new AnthropicReader(wire),
  },
  server: { faultIn, resultsComeFirst: true, idPrefix: "msg", memory, partsOf, writeReply, writeStream, writeError },
  transcript: { format: "anthropic-messages", bodiesIn: anthropicBodiesIn },
};
