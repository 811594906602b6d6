// A log of an API's traffic holds each request and response apart, and repeats the history. This joins them up.

import { isObject, type Json, type JsonObject } from "../../core/json";
import type { Conversation, Entry } from "../../protocols/conversation";
import { unread } from "../../protocols/unread";
import { APIS } from "./apis";
import { isEarlyEnd } from "./endings";
import { foldStreams } from "./streams/fold";
import { isSpoken, type Api, type Transcript } from "./transcript";

/** Nothing, if the values are of no API that is known. */
export function readExchanges(values: Json[]): Transcript | undefined {
  const { folded, warnings } = foldStreams(unwrapPairs(values));

  for (const api of APIS) {
    const bodies = api.transcript.bodiesIn(folded);
    if (!bodies) continue;

    const conversations = joinExchanges(
      bodies.map((body) => ({ body: readBody(api, body), name: api.server?.memory?.namedIn(body).thread })),
    );
    const isTuning = api.transcript.format === "openai-chat" && conversations.length > 1;
    return { format: isTuning ? "openai-finetune-jsonl" : api.transcript.format, conversations, warnings };
  }

  return undefined;
}

/** A body in which nothing is said may be another API's, unless it is an error or has the place for messages. */
function readBody({ read }: Api, body: JsonObject): Conversation {
  const conversation = read(body);
  const { entries } = conversation;
  const isKnown = body.error || entries.some((entry) => entry.kind !== "extra" || entry.unread || isEarlyEnd(entry));
  const isEmpty = entries.length === 0 || Object.values(body).some((each) => Array.isArray(each) && !each.length);

  return isKnown || isEmpty ? conversation : { entries: [unread(Object.keys(body).join(", "), body)] };
}

/** Some loggers keep a pair under these names. */
function unwrapPairs(values: Json[]): Json[] {
  const isPair = (value: Json): value is { request: Json; response: Json } =>
    isObject(value) && isObject(value.request) && "response" in value;
  const asBody = (response: Json): Json => (response && typeof response === "string" ? { response } : response);
  const unwrap = (value: Json): Json[] => (isPair(value) ? [value.request, asBody(value.response)] : [value]);

  return values.flatMap((value) =>
    Array.isArray(value) && value.some(isPair) ? value.flatMap(unwrap) : unwrap(value),
  );
}

/** `name` is that of a conversation which the server keeps, so that a request holds only what is new in it. */
function joinExchanges(bodies: { body: Conversation; name?: string }[]): Conversation[] {
  const joined: Conversation[] = [];
  const named = new Map<string | undefined, Conversation>();
  let current: Conversation | undefined;
  let isLog = false;

  for (const { body, name } of bodies) {
    const kept = named.get(name);
    current = kept ?? current;

    const isAside = current && (isSilent(body) || isSilent(current));
    const sent = kept ? { ...body, isSequel: true } : body;
    const added: Entry[] | undefined = isAside ? body.entries : current && sequelOf(current, sent, isLog);
    if (!isAside) isLog = added !== undefined;

    if (!current || !added) joined.push((current = body));
    else for (const entry of added) current.entries.push(entry);
    if (!current.tools?.length) current.tools = body.tools;
    if (name) named.set(name, current);
  }

  return joined;
}

/** An error, or a line that was not understood, is no conversation of its own. */
function isSilent({ entries }: Conversation): boolean {
  return entries.length > 0 && entries.every(({ kind }) => kind === "extra");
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
