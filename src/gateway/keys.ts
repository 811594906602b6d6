// Learns an agent's keys and cookies from its requests, so that they can be kept out of all that is saved or shown.

import type { IncomingMessage } from "node:http";
import { isDistinctive } from "../formats/secrets";
import { secretsOf, withoutSecrets } from "../models/live/credentials";

const CREDENTIAL_HEADER = /^(?!idempotency).*(auth|key|token|secret|cookie)/;
/** What stands before a credential: a scheme such as "Bearer", or a cookie's name. */
const LABEL = /^\s*(\w+ +|[^=]+=(?=[^=]))?/;

export class Keys {
  private readonly known = new Set<string>();

  constructor(upstream = "") {
    for (const secret of secretsOf(upstream, "")) this.known.add(secret);
  }

  learnFrom({ headers, url = "" }: IncomingMessage): void {
    const values = Object.entries(headers).flatMap(([name, value]) => (CREDENTIAL_HEADER.test(name) && value) || []);
    const keys = values.flatMap((value) => value.split(";")).map((each) => each.replace(LABEL, ""));
    const inQuery = [...new URLSearchParams(url.split("?")[1])].filter(([name]) => CREDENTIAL_HEADER.test(name));

    for (const key of [...keys, ...inQuery.map(([, value]) => value)]) if (key.length > 0) this.known.add(key);
  }

  /** A stand-in for a key, such as "none", is an ordinary word in a conversation, and stays. */
  hiddenIn(text: string): string {
    return [...this.known].filter(isDistinctive).reduce((rest, key) => rest.replaceAll(key, "[key]"), text);
  }

  hiddenWithin<Value>(value: Value): Value {
    return JSON.parse(this.hiddenIn(JSON.stringify(value))) as Value;
  }

  /** A server that refuses a key may repeat it, however short it is, or with its middle starred out. */
  hiddenInError(text: string): string {
    return withoutSecrets(
      text,
      [...this.known].flatMap((key) => secretsOf("", key)),
    );
  }
}
