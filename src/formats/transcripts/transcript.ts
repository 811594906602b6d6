// What every importer makes of its format: conversations, as plain lists of entries.

import { asNumber, type Json } from "../../core/json";
import type { Conversation } from "../../protocols/conversation";

export interface Importer {
  name: string;
  /** Gets every JSON value of the file. Returns nothing if they are not of its format. */
  read(values: Json[]): Conversation[] | undefined;
}

export function timeOf(value: unknown): number | undefined {
  return asNumber(typeof value === "string" ? Date.parse(value) : value);
}
