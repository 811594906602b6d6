// Decides what becomes of each HTTP request: refused, answered here, or passed on.

import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { isObject, parseJson, type JsonObject } from "../../core/json";
import { problemOf } from "../../core/problem";
import { OWN_PATH, STEER_PATH, WATCH_PATH } from "../../core/watching";
import { protocolOf } from "../../protocols/list";
import type { Keys } from "../keys";
import { BODY_LIMIT_MB, bodyOf, departureOf, sendJson } from "./body";
import { faultOfHost, faultOfOrigin, type Allowed } from "./guard";
import type { ModelCalls } from "./model-calls";
import { API_PATH, apiOf, pathOf, plainUrl } from "./paths";
import { askUpstream, endToEnd } from "./upstream";
import type { Watchers } from "./watchers";

const LINGER_MS = { quiet: 2000, most: 15_000 };

/** Has the fields of both OpenAI's list and Anthropic's. */
const MODELS = {
  object: "list",
  data: [
    {
      id: "scripted",
      object: "model",
      created: 0,
      owned_by: "loopglass",
      type: "model",
      display_name: "scripted",
      created_at: "1970-01-01T00:00:00Z",
    },
  ],
  has_more: false,
};

/** A request that became no exchange. */
export interface Aside {
  route: string;
  status: number;
  remark: string;
  /** It was meant as a model call, so the run is not all that the agent did. */
  isLostCall: boolean;
}

export interface Routes {
  calls: ModelCalls;
  watchers: Watchers;
  keys: Keys;
  allowed: Allowed;
  upstream?: string;
  /** Serves the page's files, as from the root. */
  page?: RequestListener;
  onRequest?(body: JsonObject): void;
  onAside(aside: Aside): void;
}

export class Router {
  /** Once it is set, only the page is served. */
  isStopped = false;
  private lastPageFileAt = -Infinity;

  constructor(private readonly routes: Routes) {}

  readonly listener: RequestListener = (request, response) => {
    this.route(request, response).catch((error: unknown) => {
      if (response.headersSent || response.destroyed) return void response.destroy();

      const reason = this.routes.keys.hiddenInError(problemOf(error).message);
      this.refuse(request, response, this.routes.upstream ? 502 : 400, reason);
    });
  };

  /** A page that has just been opened is still fetching its files, to keep them for when the gateway has gone. */
  async untilPageIsLoaded(): Promise<void> {
    const deadline = performance.now() + LINGER_MS.most;
    const quietAt = (): number => Math.min(deadline, this.lastPageFileAt + LINGER_MS.quiet);

    while (performance.now() < quietAt()) await sleep(quietAt() - performance.now());
  }

  private async route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { allowed, page, watchers } = this.routes;
    const path = pathOf(request);
    const isForWatcher = path === WATCH_PATH || path === STEER_PATH;
    const isForPage = path.startsWith(OWN_PATH) && !isForWatcher;

    // The page's files are no secret, and a link to them may be followed from anywhere.
    const fault = faultOfHost(request) ?? (isForPage ? undefined : faultOfOrigin(request, allowed));
    if (fault) return this.refuse(request, response, 403, fault);
    if (isForPage && page) {
      this.lastPageFileAt = performance.now();
      return page(Object.assign(request, { url: path.slice(OWN_PATH.length - 1) }), response);
    }

    allowOrigin(request, response);
    if (request.method === "OPTIONS") return void response.writeHead(204).end();
    if (isForWatcher && !watchers.admits(request)) return void response.writeHead(401).end();
    if (path === WATCH_PATH) return watchers.watch(response);

    const bytes = await bodyOf(request);
    if (!bytes) return this.refuse(request, response, 413, `A request may hold at most ${BODY_LIMIT_MB} MB.`);
    if (path === STEER_PATH) return void response.writeHead(watchers.steer(bytes.toString())).end();
    if (this.isStopped) return void response.destroy();

    return this.serveApi(request, response, bytes);
  }

  private async serveApi(request: IncomingMessage, response: ServerResponse, bytes: Buffer): Promise<void> {
    const { calls, keys, upstream, onRequest } = this.routes;
    const api = apiOf(request);
    keys.learnFrom(request);

    const text = api && bytes.toString();
    const parsed = text === undefined ? undefined : parseJson(text);
    if (api && parsed?.ok && isObject(parsed.value)) {
      const body = keys.hiddenWithin(parsed.value, text);

      request.url = plainUrl(request.url ?? "");
      onRequest?.(body);
      return calls.serve({ api, request, response, bytes, body });
    }

    if (upstream) return this.passOn(upstream, request, response, bytes);
    if (parsed)
      return this.refuse(request, response, 400, parsed.ok ? "Send a JSON object." : keys.hiddenInError(parsed.reason));
    if (routeOf(request) === `GET ${API_PATH}/models`) return sendJson(response, 200, MODELS);

    this.refuse(request, response, 404, `There is no ${routeOf(request)}.`);
  }

  private async passOn(
    upstream: string,
    request: IncomingMessage,
    response: ServerResponse,
    bytes: Buffer,
  ): Promise<void> {
    const incoming = await askUpstream(upstream, request, bytes, departureOf(response));
    const { statusCode: status = 502, headers } = incoming;
    const isLostCall = apiOf(request) !== undefined;
    const remark = `Passed on, and not recorded${isLostCall ? ", since its body is no plain JSON object" : ""}.`;

    this.routes.onAside({ route: routeOf(request), status, remark, isLostCall });
    await pipeline(incoming, response.writeHead(status, endToEnd(headers)));
  }

  private refuse(request: IncomingMessage, response: ServerResponse, status: number, remark: string): void {
    const api = apiOf(request);

    // What another site sends must not be able to fail the agent's test.
    this.routes.onAside({ route: routeOf(request), status, remark, isLostCall: api !== undefined && status !== 403 });
    sendJson(response, status, protocolOf({ api: api ?? "chat" }).server.writeError(status, remark));
  }
}

function routeOf(request: IncomingMessage): string {
  return `${request.method} ${pathOf(request)}`;
}

function allowOrigin({ headers }: IncomingMessage, response: ServerResponse): void {
  if (headers.origin === undefined) return;

  response.setHeader("access-control-allow-origin", headers.origin);
  response.setHeader("access-control-allow-headers", headers["access-control-request-headers"] ?? "*");
  response.setHeader("access-control-expose-headers", "*");
}
