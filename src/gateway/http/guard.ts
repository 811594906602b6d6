// Keeps other sites out. A page that the user has open can send requests to loopback, and with a name that it has
// pointed there can even read the answers.

import type { IncomingMessage } from "node:http";

const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;
/** The name by which a container reaches this computer. No site can own it. */
const FROM_CONTAINER = /^host\.(docker|containers)\.internal(:\d+)?$/i;

export interface Allowed {
  origins: readonly string[];
  /** Any page that is served from this computer, such as a dev server's. */
  anyLoopback: boolean;
}

export function faultOfHost({ headers: { host = "" } }: IncomingMessage): string | undefined {
  return LOOPBACK.test(host) || FROM_CONTAINER.test(host)
    ? undefined
    : "Loopglass answers only at 127.0.0.1 and localhost.";
}

/** A program that is no browser names no origin, and may ask. */
export function faultOfOrigin({ headers }: IncomingMessage, allowed: Allowed): string | undefined {
  const { origin, host, "sec-fetch-site": site = "none" } = headers;

  // A browser leaves the origin out where it loads an image or follows a link, but still says that it is another's.
  if (origin === undefined) return site.endsWith("-site") ? "Another site may not use this address." : undefined;

  const isLoopback = LOOPBACK.test(origin.replace(/^https?:\/\//, ""));
  const isAllowed =
    origin === `http://${host}` || allowed.origins.includes(origin) || (allowed.anyLoopback && isLoopback);
  if (isAllowed) return undefined;

  const remedy = origin.startsWith("http") ? ` To let it, add --allow-origin ${origin}` : "";
  return `A page at ${origin} may not use this address.${remedy}`;
}
