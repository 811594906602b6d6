// The gateway behind `mock` and `record`. It stands where an outside agent expects its model, and sees all that passes.

import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Check } from "../core/checks";
import type { JsonObject } from "../core/json";
import { publicAddress } from "../core/server-address";
import type { JournalEvent } from "../journal/events";
import type { Sandboxes } from "../tools/toolbox";
import type { Answerer } from "./answers/answerer";
import type { Exchange } from "./exchange";
import { Holds } from "./holds";
import { ModelCalls } from "./http/model-calls";
import { API_PATH } from "./http/paths";
import { Router, type Aside } from "./http/router";
import { Watchers } from "./http/watchers";
import { Transcript } from "./journal/transcript";
import { Keys } from "./keys";
import { Traffic } from "./traffic/traffic";
import { judge } from "./verdict";

export interface GatewayOptions {
  /** Without one, every request goes to the upstream. */
  answerer?: Answerer;
  upstream?: string;
  /** Tokens a second, for the replies that the gateway sends itself. */
  pace?: number;
  /** Every reply is held until a page lets it go. */
  isPaused?: boolean;
  /** The pages that may use the gateway, beside its own. */
  origins?: string[];
  /** Serves the page's files. */
  page?: RequestListener;
  /** Is given the journal after each exchange, before the agent has the end of its reply. */
  save?(events: JournalEvent[], isLast: boolean): Promise<void>;
  onRequest?(body: JsonObject): void;
  onExchange?(exchange: Exchange): void;
  onHold?(exchange: Exchange): void;
  onAside?(aside: Aside): void;
}

export class Gateway {
  /** It is the caller's to have this listen, on loopback. */
  readonly server: Server;
  private readonly traffic = new Traffic();
  private readonly transcript = new Transcript(this.traffic, () => publicAddress(this.options.upstream ?? this.url));
  private readonly lostCalls: Aside[] = [];
  private readonly calls: ModelCalls;
  private readonly watchers: Watchers;
  private readonly router: Router;
  private origin = "";

  constructor(private readonly options: GatewayOptions) {
    const { answerer, upstream, pace, page, origins = [], isPaused = false, onRequest } = options;
    const { traffic, transcript } = this;
    const publish = (): void => this.watchers.publishSoon();

    const keys = new Keys(upstream);
    const holds = new Holds(isPaused, (held) => {
      if (held) options.onHold?.(held);
      publish();
    });
    const onSettled = (): Promise<void> | undefined => options.save?.(transcript.events, false);

    this.calls = new ModelCalls({ traffic, holds, keys, answerer, upstream, pace, onSettled, onDraft: publish });
    this.watchers = new Watchers(transcript, holds, this.calls);
    traffic.subscribe(({ kind, exchange }) => {
      if (kind === "settled") options.onExchange?.(exchange);
      publish();
    });

    // A script is made to be called from a page under development. A recording and a key are private.
    const allowed = { origins, anyLoopback: answerer?.scenario !== undefined };
    const onAside = (aside: Aside): void => {
      if (aside.isLostCall) this.lostCalls.push(aside);
      options.onAside?.(aside);
    };
    const { calls, watchers } = this;

    this.router = new Router({ calls, watchers, keys, allowed, upstream, page, onRequest, onAside });
    this.server = createServer(this.router.listener);
    this.server.once("listening", () => {
      const { address, port } = this.server.address() as AddressInfo;
      this.origin = `http://${address}:${port}`;
    });
  }

  /** The address of its API. */
  get url(): string {
    return this.origin + API_PATH;
  }

  /** A page needs this to watch or steer. */
  get secret(): string {
    return this.watchers.secret;
  }

  get requestCount(): number {
    return this.traffic.exchanges.length;
  }

  /** How the agent has done so far. There are no checks where nothing is scripted or recorded. */
  async judge(sandboxes: Sandboxes): Promise<Check[]> {
    const { answerer } = this.options;
    return answerer ? judge({ traffic: this.traffic, answerer, lostCalls: this.lostCalls }, sandboxes) : [];
  }

  /** Takes no more requests, and cuts off those that are under way. Pages go on watching until `close`. */
  async stop(): Promise<void> {
    this.router.isStopped = true;
    await this.calls.cutOff();
  }

  /** The checks become the run's last event. */
  async close(checks: Check[] = []): Promise<void> {
    await this.stop();

    const { save } = this.options;
    if (this.requestCount > 0 && (save || this.watchers.hasAny)) {
      this.transcript.end(checks);
      await save?.(this.transcript.events, true);
    }

    await this.router.untilPageIsLoaded();
    await this.watchers.end();
    this.server.close().closeAllConnections();
  }
}
