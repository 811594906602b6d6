// Which protocol a path asks for.

import type { IncomingMessage } from "node:http";
import { PROTOCOLS } from "../../protocols/list";

export const API_PATH = "/v1";

const VERSIONS = /^(\/v1)+(?=\/)/;
const AZURE = /^(\/v1)?\/openai(\/deployments\/[^/]+)?(?=\/)/;

const APIS = new Map([...PROTOCOLS].map(([api, { path }]) => [API_PATH + path, api]));

/** Without the query, which may hold a key. */
export function pathOf({ url = "/" }: IncomingMessage): string {
  return url.split("?")[0] ?? "";
}

/** Some clients add /v1 to their address and some do not, so an agent is heard with one too many or one too few. */
export function apiOf(request: IncomingMessage): string | undefined {
  return request.method === "POST"
    ? APIS.get(API_PATH + pathOf(request).replace(AZURE, "").replace(VERSIONS, ""))
    : undefined;
}

export function plainUrl(url: string): string {
  return AZURE.test(url) ? url : API_PATH + url.replace(VERSIONS, "");
}
