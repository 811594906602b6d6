// A server's credentials: those that its address carries, and where its key is kept.

import { toBase64 } from "../../core/base64";
import { ownApiOf, type Connection } from "../../core/connection";
import { publicAddress } from "../../core/server-address";
import { protocolOf } from "../../protocols/list";

/** Anything shorter would be found all over a message. */
const SHORTEST_SECRET = 4;

/** It is tried only where a word begins, or one long word would take time in proportion to its square. */
const STARRED = /(?<![\w-])[\w-]+\*{3,}[\w-]*/g;

/** One character a byte, since the escapes need not be UTF-8. */
const bytesOf = (encoded: string): string =>
  encoded.replace(/%([\da-f]{2})/gi, (_escape, hex: string) => String.fromCharCode(parseInt(hex, 16)));

/** `fetch` refuses `user:password@`, so it is sent as the Basic token that it stands for. */
export function basicToken({ username, password }: URL): string | undefined {
  if (!username && !password) return undefined;

  return toBase64(Uint8Array.from(bytesOf(`${username}:${password}`), (byte) => byte.charCodeAt(0)));
}

/** In each form that a server might repeat them, the longest first. */
export function secretsOf(address: string, key: string): string[] {
  return [key, ...secretsIn(address)]
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length);
}

/** Servers repeat a key that they refuse, whole or with its middle starred out. */
export function withoutSecrets(text: string, secrets: string[]): string {
  return secrets.reduce((sofar, secret) => sofar.replaceAll(secret, "[key]"), text).replace(STARRED, "[key]");
}

function secretsIn(address: string): string[] {
  if (!URL.canParse(address)) return [];

  const url = new URL(address);
  const isPublic = (parameter: string): boolean => publicAddress(`?${parameter}`) !== "";
  const values = url.search
    .slice(1)
    .split("&")
    .filter((parameter) => !isPublic(parameter))
    .map((parameter) => parameter.slice(parameter.indexOf("=") + 1));

  return [...values, url.password || url.username]
    .flatMap((written) => [written, bytesOf(written), bytesOf(written.replaceAll("+", " "))])
    .concat(basicToken(url) ?? []);
}

/** A provider's key is in that provider's variable, whichever protocol it is asked in. */
export function keyVariableOf(connection: Connection): string {
  return protocolOf({ api: ownApiOf(connection) ?? connection.api }).client.keyVariable;
}
