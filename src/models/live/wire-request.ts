// The path and body that a request has on the wire.

import type { ModelRequest } from "../../core/request";
import { chatBody } from "./chat-body";
import { responsesBody } from "./responses-body";
import type { Wire } from "./wire";

export function wireRequest(request: ModelRequest, wire: Wire): { path: string; body: object } {
  return wire.api === "chat"
    ? { path: "/chat/completions", body: chatBody(request, wire) }
    : { path: "/responses", body: responsesBody(request, wire) };
}
