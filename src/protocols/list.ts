// Every protocol, under the name that a connection gives it. To add one, add its folder and a line here.

import type { Connection } from "../core/connection";
import { ProblemError } from "../core/problem";
import { anthropic } from "./anthropic/protocol";
import { chat } from "./chat/protocol";
import { problem } from "./problems";
import type { Protocol } from "./protocol";
import { responses } from "./responses/protocol";

/** The most general first. A transcript is offered to them in the opposite order. */
export const PROTOCOLS = new Map<string, Protocol>([
  ["chat", chat],
  ["responses", responses],
  ["anthropic", anthropic],
]);

export function protocolOf({ api }: Pick<Connection, "api">): Protocol {
  const protocol = PROTOCOLS.get(api);
  if (protocol) return protocol;

  throw new ProblemError(problem("protocol_unknown", { api, known: [...PROTOCOLS.keys()].join(", ") }));
}
