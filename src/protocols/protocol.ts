// What a wire protocol offers: to a client, to a server, and to whoever reads a record of their traffic.

import type { Connection } from "../core/connection";
import type { Json, JsonObject } from "../core/json";
import type { AssistantMessage } from "../core/messages";
import type { Usage } from "../core/model";
import type { ModelRequest, Source } from "../core/request";
import type { Conversation } from "./conversation";
import type { Adjustment, Wire } from "./wire";

export interface Protocol {
  /** Its proper name, which is the same in every language. */
  label: string;
  /** Where a request goes, below a server's address. */
  path: string;
  /** Reads the body of a request, or of a whole reply. Nothing is refused, and what is not understood is kept. */
  read(body: JsonObject): Conversation;
  client: ClientSide;
  server: ServerSide;
  transcript: {
    format: string;
    /** Gets every JSON value of a file. Returns nothing if they are not of this protocol. */
    bodiesIn(values: Json[]): JsonObject[] | undefined;
  };
}

export interface ClientSide {
  /** The environment variable that holds a key, by the custom of the protocol's own SDK. */
  keyVariable: string;
  headers(key?: string): Record<string, string>;
  modelsPath: string;
  /** Which it has of the settings that only some protocols have. */
  settings(connection: Connection): ("seed" | "chain")[];
  adjustments: Adjustment[];
  /** `begun` is the part of its reply that the server had sent when it paused. */
  writeRequest(request: ModelRequest, wire: Wire, begun?: AssistantMessage): object;
  readReply(wire: Wire): ReplyReader;
  /** For a server that remembers: how a request can go on from the last, if it can. */
  continuation?(request: ModelRequest, last: Remembered, connection: Connection): Wire["continues"];
}

/** A request that a server has answered and remembers. */
export interface Remembered {
  responseId: string;
  sources: readonly Source[];
  reply: AssistantMessage;
}

/** Builds a reply from the events of a stream, or from a whole body. */
export interface ReplyReader {
  add(event: JsonObject): void;
  addWhole(body: JsonObject): void;
  /** The reply so far. It takes time in proportion to the reply, so it is not to be asked after every event. */
  message(): AssistantMessage;
  /** The whole reply in the protocol's own form, with all that `message` leaves out. */
  parts(): JsonObject[];
  /** How many calls, blocks or items have begun. */
  readonly partCount: number;
  /** Unset until the server has said how the reply ended. */
  readonly ending?: Ending;
  readonly usage?: Usage;
  readonly responseId?: string;
}

export type Ending =
  | { kind: "complete"; reason?: string }
  | { kind: "truncated" }
  | { kind: "filtered" | "declined" | "failed"; reason: string }
  /** The server goes on once it is sent the reply so far, and `rest` adds that part to this one. */
  | { kind: "paused"; rest: ReplyReader };

export interface ServerSide {
  /** Why a strict server would refuse the form of this request, if it would. */
  faultIn(body: JsonObject): string | undefined;
  /** Whether a call's result must come before the user speaks again. */
  resultsComeFirst: boolean;
  /** How the id of a reply begins. */
  idPrefix: string;
  memory?: ServerMemory;
  /** A message in the protocol's own form: its items or blocks. */
  partsOf(message: AssistantMessage, id: string): JsonObject[];
  writeReply(reply: ServedReply): object;
  /** Server-sent events, each ready to be written. */
  writeStream(reply: ServedReply): string[];
  writeError(status: number, message: string): object;
}

/** For a server that remembers, to which a request may name what it would otherwise repeat. */
export interface ServerMemory {
  /** `thread` names a conversation that the server keeps. `unkept` counts the first messages that hold for this request alone. */
  namedIn(body: JsonObject): { previous?: string; thread?: string; keeps: boolean; unkept: number };
  /** The fields that a request leaves out, since it has those of the one that it goes on from. */
  inherited?: string[];
  /** The body with each part that it names written out. A part that is not found is left as its name. */
  spellOut(body: JsonObject, partNamed: (id: string) => JsonObject | undefined): JsonObject;
  /** The body with the history of `whole`, a request for the same, in place of the reply that it goes on from. */
  withHistory(body: JsonObject, whole: JsonObject): JsonObject;
}

export interface ServedReply {
  id: string;
  model: string;
  message: AssistantMessage;
  /** The message as a real server wrote it, if one did. */
  parts?: JsonObject[];
  truncated: boolean;
  /** Why it ended, in the protocol's own word, where a real server gave one. */
  finish?: string;
  usage: Omit<Usage, "estimated">;
}
