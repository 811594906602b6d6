// Remembers replies as a server does that lets a request name them, by their own id or by that of a part.

import { asText, type JsonObject } from "../../core/json";
import type { Message } from "../../core/messages";
import { protocolOf } from "../../protocols/list";
import { replyOf, type AgentRequest, type Exchange, type Sequel } from "../exchange";
import { sequelOf } from "./lineage";
import { readRequest } from "./request";

const UNSEEN: Message = { role: "system", content: "(It goes on from a response that the gateway has not seen.)" };

interface Remembered {
  exchange: Exchange;
  /** How many of its request's first messages held for that request alone. */
  unkept: number;
  /** The fields that a request which goes on from it leaves out. */
  bequest: JsonObject;
}

export interface Recalled {
  request: AgentRequest;
  /** The body, with the parts that it named written out. */
  body: JsonObject;
  /** Set if it names the reply that it goes on from. */
  sequel?: Sequel;
  /** The exchanges whose replies it names. */
  named: Exchange[];
  /** What it names that is not remembered. */
  unknown?: "reply" | "part";
}

export class Memory {
  /** By a reply's id, and the latest of each conversation by that one's. */
  private readonly replies = new Map<string, Remembered>();
  private readonly parts = new Map<string, { exchange: Exchange; part: JsonObject }>();

  remember(exchange: Exchange, body: JsonObject, id: string): void {
    const { memory, partsOf } = protocolOf(exchange.request).server;
    const { keeps, thread, unkept = 0 } = memory?.namedIn(body) ?? {};
    const { outcome } = exchange;
    if (!keeps || outcome?.kind !== "answer") return;

    const bequest = Object.fromEntries(Object.entries(body).filter(([name]) => memory?.inherited?.includes(name)));
    for (const name of thread ? [id, thread] : [id]) this.replies.set(name, { exchange, unkept, bequest });
    for (const part of outcome.original?.parts ?? partsOf(outcome.message, id))
      if (part.id) this.parts.set(asText(part.id), { exchange, part });
  }

  recall(api: string, sent: JsonObject): Recalled {
    const { memory } = protocolOf({ api }).server;
    if (!memory) return { request: readRequest(api, sent), body: sent, named: [] };

    const named: Exchange[] = [];
    let unknown: Recalled["unknown"];
    const spelt = memory.spellOut(sent, (id) => {
      const known = this.parts.get(id);
      if (known) named.push(known.exchange);
      else unknown = "part";

      return known?.part;
    });

    const { previous, thread } = memory.namedIn(spelt);
    const earlier = this.replies.get(previous ?? thread ?? "");
    const body = earlier ? { ...earlier.bequest, ...spelt } : spelt;
    const { unkept } = memory.namedIn(body);
    if (!earlier && previous)
      return { request: readRequest(api, body, [UNSEEN], unkept), body, named, unknown: "reply" };
    if (!earlier) return { request: readRequest(api, body), body, named, unknown };

    const history = historyOf(earlier);
    const request = readRequest(api, body, history, unkept);
    const sequel = sequelOf(earlier.exchange, request.messages.slice(unkept + history.length));
    return { request, body, sequel, named: [...named, earlier.exchange], unknown };
  }
}

function historyOf({ exchange, unkept }: Remembered): Message[] {
  return [...exchange.request.messages.slice(unkept), replyOf(exchange) as Message];
}
