// What it takes to turn one API's streamed events into the response that it would have sent whole.

import type { JsonObject } from "../../../core/json";
import type { Wire } from "../../../protocols/wire";

export interface StreamFormat {
  /** Whether a stream may start with this event. */
  begins(event: JsonObject): boolean;
  /** Whether the event belongs to the stream of those before it. */
  continues(event: JsonObject, before: JsonObject[]): boolean;
  /** `isFinished` is false if the stream ends before the server has said how the reply did. */
  whole(events: JsonObject[]): { body: JsonObject; isFinished: boolean };
}

/** A reader takes a wire to sign what must go back to its server. Nothing goes back from a transcript. */
export const NO_WIRE: Wire = { api: "", baseUrl: "", model: "" };
