// A HAR file, in which a browser or a proxy saves HTTP traffic. Only the bodies of calls to a model are read.

import { asObject, asObjects } from "../../../core/json";
import { ProblemError } from "../../../core/problem";
import type { Conversation } from "../../../protocols/conversation";
import { problem } from "../../problems";
import { findSecrets, redact } from "../../secrets";
import { timeOf, type Importer } from "../transcript";
import { credentialsIn } from "./credentials";
import { apiOf, CallReader, isUnknownModelCall } from "./calls";
import { threaded } from "./threads";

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

  return secrets.length > 0 ? redact(conversations, secrets) : conversations;
}
