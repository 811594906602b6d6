// A HAR file, in which a browser or a proxy saves HTTP traffic. Only the bodies of calls to a model are read.

import { asObject, asObjects } from "../../../core/json";
import { ProblemError } from "../../../core/problem";
import type { Conversation, Entry } from "../../../protocols/conversation";
import { problem } from "../../problems";
import { findSecrets, isDistinctive, redact } from "../../secrets";
import { timeOf, type Importer } from "../transcript";
import { credentialsIn } from "./credentials";
import { apiOf, CallReader, isUnknownModelCall } from "./calls";
import { threaded } from "./threads";

/** Anything shorter would be found all over an error. */
const SHORTEST_KEY = 4;

export const har: Importer = {
  name: "har",
  read(values, warn) {
    const logs = asObjects(values.flat()).map(({ log }) => asObject(log));
    if (!logs.some(({ entries }) => Array.isArray(entries))) return undefined;

    const entries = logs.flatMap((log) => asObjects(log.entries));
    entries.sort((a, b) => (timeOf(a.startedDateTime) ?? 0) - (timeOf(b.startedDateTime) ?? 0));

    const reader = new CallReader();
    const calls = entries.flatMap((entry) => reader.read(entry) ?? []);
    const unknown = entries.filter(isUnknownModelCall).length;
    if (unknown > 0 && calls.length === 0)
      throw new ProblemError(problem("transcript_har_unknown", { count: unknown }));

    const cut = calls.filter(({ isCut }) => isCut).length;
    if (unknown > 0) warn(problem("transcript_har_unknown", { count: unknown }));
    if (cut > 0) warn(problem("transcript_stream_cut", { count: cut }));

    return withoutSecrets(threaded(calls), entries.filter(apiOf).flatMap(credentialsIn));
  },
};

/** A server may quote a key in its error, and some clients send one as a field of the body. */
function withoutSecrets(conversations: Conversation[], credentials: string[]): Conversation[] {
  const notes = conversations.flatMap(({ entries }) => entries.filter(({ kind }) => kind === "extra"));
  const secrets = [...new Set([...credentials, ...findSecrets(notes)])];

  if (secrets.length === 0) return conversations;

  const plain = secrets.filter((secret) => secret.length >= SHORTEST_KEY && !isDistinctive(secret));
  return redact(conversations, secrets).map(({ entries, tools }) => ({
    entries: entries.map((entry) => hiddenInError(entry, plain)),
    tools,
  }));
}

/** A short key is an ordinary word elsewhere, but not in the error that refuses it. */
function hiddenInError(entry: Entry, keys: string[]): Entry {
  if (entry.kind !== "extra" || !/^(HTTP \d+|error)$/.test(entry.label)) return entry;

  return { ...entry, text: keys.reduce((rest, key) => rest.replaceAll(key, "[key]"), entry.text) };
}
