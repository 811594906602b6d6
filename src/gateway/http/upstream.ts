// The real server behind the gateway. Its address is fixed at the start, and no request can lead anywhere else.

import { once } from "node:events";
import { request as plainRequest, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import { request as secureRequest } from "node:https";
import { API_PATH } from "./paths";

/** These belong to one connection, and not to the message that it carries. */
const OF_THE_HOP = ["connection", "keep-alive", "proxy-connection", "transfer-encoding", "te", "upgrade", "expect"];

export function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  // Who may read a response is for the gateway to say, whatever the upstream allows.
  const isPassed = (name: string): boolean => !OF_THE_HOP.includes(name) && !name.startsWith("access-control-");
  return Object.fromEntries(Object.entries(headers).filter(([name]) => isPassed(name)));
}

/** Resolves once the response's headers have come. */
export async function askUpstream(
  upstream: string,
  { method, url = "/", headers: given }: IncomingMessage,
  body: Buffer,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const target = targetOf(upstream, url);
  const { host, origin, referer, ...passed } = endToEnd(given);
  // The reply has to be read as it passes, and compression would hold a stream back.
  const headers = { ...passed, "accept-encoding": "identity", "content-length": body.length };

  const request = (target.protocol === "https:" ? secureRequest : plainRequest)(target, { method, headers, signal });
  // A later failure shows in the response, and must not end the process.
  request.on("error", () => {}).end(body);

  const [response] = (await once(request, "response")) as [IncomingMessage];
  return response;
}

/** The gateway's /v1 stands for the upstream's own path, or for its /v1 if it was given with none. */
function targetOf(upstream: string, url: string): URL {
  const asked = new URL(url, "http://gateway");
  const target = new URL(upstream);
  const base = target.pathname.replace(/\/+$/, "") || API_PATH;

  target.pathname = asked.pathname.startsWith(`${API_PATH}/`)
    ? base + asked.pathname.slice(API_PATH.length)
    : base.replace(/\/v1$/, "") + asked.pathname;
  target.search = [target.search, asked.search].flatMap((query) => query.slice(1) || []).join("&");

  return target;
}
