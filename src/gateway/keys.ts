// Learns an agent's keys and cookies from its requests, so that they can be kept out of all that is saved or shown.

import type { IncomingMessage } from "node:http";
import { mapTexts } from "../core/variables";
import { keysInHeader } from "../formats/credentials";
import { isDistinctive } from "../formats/secrets";
import { secretsOf, withoutSecrets } from "../models/live/credentials";

const CREDENTIAL_HEADER = /^(?!idempotency).*(auth|key|token|secret|cookie)/;

export class Keys {
  private readonly known = new Set<string>();

  constructor(upstream = "") {
    for (const secret of secretsOf(upstream, "")) this.known.add(secret);
  }

  learnFrom({ headers, url = "" }: IncomingMessage): void {
    for (const name of Object.keys(headers)) {
      if (!CREDENTIAL_HEADER.test(name)) continue;

      const value = headers[name] ?? "";
      for (const key of keysInHeader(Array.isArray(value) ? value.join(";") : value)) this.learn(key);
    }

    if (!url.includes("?")) return;
    for (const [name, value] of new URLSearchParams(url.split("?")[1]))
      if (CREDENTIAL_HEADER.test(name)) this.learn(value);
  }

  /** `text` is the value as JSON. A stand-in for a key, such as "none", is an ordinary word, and stays. */
  hiddenWithin<Value>(value: Value, text = JSON.stringify(value)): Value {
    const found = [...this.known].filter((key) => isDistinctive(key) && text.includes(key));
    if (found.length === 0) return value;

    return mapTexts(value, (each) => found.reduce((rest, key) => rest.replaceAll(key, "[key]"), each));
  }

  /** A server that refuses a key may repeat it, however short it is, or with its middle starred out. */
  hiddenInError(text: string): string {
    return withoutSecrets(
      text,
      [...this.known].flatMap((key) => secretsOf("", key)),
    );
  }

  private learn(key: string): void {
    if (key.length > 0) this.known.add(key);
  }
}
