// A log of an API's traffic holds each request and response apart, and repeats the history. This joins them up.

import { isObject, type Json } from "../../core/json";
import type { Conversation, Entry } from "../../protocols/conversation";
import type { Protocol } from "../../protocols/protocol";
import type { Importer } from "./transcript";

export function importerOf({ transcript, read }: Protocol): Importer {
  return {
    name: transcript.format,
    read(values) {
      const bodies = transcript.bodiesIn(values);
      return bodies && joinExchanges(bodies.map(read));
    },
  };
}

/** Some loggers keep a pair under these names. */
export function unwrapPairs(values: Json[]): Json[] {
  const isPair = (value: Json): value is { request: Json; response: Json } =>
    isObject(value) && isObject(value.request) && "response" in value;
  const unwrap = (value: Json): Json[] => (isPair(value) ? [value.request, value.response] : [value]);

  return values.flatMap((value) =>
    Array.isArray(value) && value.some(isPair) ? value.flatMap(unwrap) : unwrap(value),
  );
}

function joinExchanges(bodies: Conversation[]): Conversation[] {
  const joined: Conversation[] = [];
  let isLog = false;

  for (const body of bodies) {
    const current = joined.at(-1);
    const added: Entry[] | undefined = current && sequelOf(current, body, isLog);
    isLog = added !== undefined;

    if (!current || !added) joined.push(body);
    else for (const entry of added) current.entries.push(entry);
    if (current && added && !current.tools?.length) current.tools = body.tools;
  }

  return joined;
}

/** What a body adds to the conversation before it, if it belongs to it. */
function sequelOf(current: Conversation, { entries, isSequel }: Conversation, isLog: boolean): Entry[] | undefined {
  const spoken = entries.filter(isSpoken);
  const last = current.entries.findLast(isSpoken);
  const isResponse = spoken[0]?.kind === "reply" && last !== undefined && last.kind !== "reply";
  if (isSequel || isResponse) return entries.filter(({ kind }) => kind !== "system");
  if (!isLog) return undefined;

  const known = current.entries.filter(isSpoken);
  const repeats = known.every(({ kind, text }, at) => kind === spoken[at]?.kind && text === spoken[at].text);
  const firstNew = spoken[known.length];

  return repeats && firstNew ? entries.slice(entries.indexOf(firstNew)) : undefined;
}

function isSpoken({ kind }: Entry): boolean {
  return kind !== "extra" && kind !== "system";
}
