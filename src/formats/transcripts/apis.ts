// The APIs whose requests and responses can be read: the protocols that Loopglass speaks, and those that it only reads.

import { PROTOCOLS } from "../../protocols/list";
import { bedrock } from "./bedrock";
import { endingIn, withEnding } from "./endings";
import { geminiApi } from "./gemini/api";
import type { Api } from "./transcript";

/** The most particular first. */
export const APIS: Api[] = [geminiApi, bedrock, ...[...PROTOCOLS.values()].reverse()].map(notingEndings);

function notingEndings(api: Api): Api {
  return {
    ...api,
    read(body) {
      const conversation = api.read(body);
      return { ...conversation, entries: withEnding(conversation.entries, endingIn(body)) };
    },
  };
}
