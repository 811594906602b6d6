// The open run, while an outside agent is still making it. Each tab hears the gateway for itself, and one keeps the run.

import { sameJson } from "../core/json";
import type { GatewayLink, HoldWhen, Steering } from "../core/watching";
import type { JournalEvent } from "../journal/events";
import { startOf } from "../journal/start";
import { openFeed, steer, type Feed, type Update } from "./agent-feed";
import type { SessionStatus } from "./exchange";
import type { KeptRun } from "./kept-run";
import { Publisher } from "./publisher";
import { describeRun } from "./run-info";
import type { Surroundings } from "./session";

export class AgentSession {
  private readonly ending = new AbortController();
  private publisher?: Publisher;
  private latest?: Update;
  private breakpoints: HoldWhen = {};

  /** `onOver` is called once the gateway has gone, and the run is like any other. */
  constructor(
    readonly run: KeptRun,
    private readonly link: GatewayLink,
    private readonly surroundings: Surroundings,
    private readonly onOver: () => void,
  ) {}

  /** Resolves to whether the gateway is still there. */
  async open(): Promise<boolean> {
    const feed = await openFeed(this.link, this.ending.signal);
    if (!feed) return false;

    await this.run.save();
    this.run.isKeptElsewhere = !(await this.run.lock.take({ wait: false }));
    if (this.run.isKeptElsewhere) void this.takeOverWhenFree();

    await this.take(feed.first);
    this.applyControls();
    void this.follow(feed);

    return true;
  }

  async close(): Promise<void> {
    this.ending.abort();
    this.publisher?.close();

    await this.run.save();
    if (this.run.lock.state === "asked") await this.run.lock.release();
  }

  steer(steering: Steering): Promise<void> {
    return steer(this.link, steering);
  }

  /** A tab speaks only when its own breakpoints change, or merely opening a second one would clear the first's. */
  applyControls(): void {
    const { breakpoints } = this.surroundings.controls();
    if (sameJson(breakpoints, this.breakpoints)) return;

    this.breakpoints = breakpoints;
    this.steer({ kind: "breakpoints", when: breakpoints }).catch(() => {});
  }

  readonly publish = (): void => void this.publisher?.publish();

  private async follow(feed: Feed): Promise<void> {
    for (let update; (update = await feed.next()) && !this.ending.signal.aborted;) await this.take(update);
    if (!this.ending.signal.aborted) this.onOver();
  }

  private async take(update: Update): Promise<void> {
    if (update.events[0]?.seq === 0) await this.beginAfresh(update.events);
    else for (const event of update.events) this.run.append(event);

    this.latest = update;
    await this.run.save();
    await this.publisher?.publish();
  }

  private async beginAfresh(events: JournalEvent[]): Promise<void> {
    const { run, surroundings, link } = this;
    const { id, date, title } = run.info;
    const isRenamed = title !== startOf(run.events).scenario.title;

    this.publisher?.close();
    await run.replace(describeRun(events, { id, date, gateway: link, ...(isRenamed && { title }) }), events);
    if (this.ending.signal.aborted) return;

    const source = { events: run.events, prepare: () => Promise.resolve(), status: () => this.status };
    this.publisher = new Publisher({ ...source, send: surroundings.send });
  }

  private async takeOverWhenFree(): Promise<void> {
    if (!(await this.run.lock.take({ wait: true }))) return;

    this.run.isKeptElsewhere = false;
    await this.run.save();
  }

  /** No engine here is at work on it, so to all else it is a transcript that grows. */
  private get status(): SessionStatus {
    const { info, unsaved } = this.run;
    const { drafts = [], held = [], isPaused = false } = this.latest ?? {};

    return { info, unsaved, state: "stopped", isDeleted: false, live: drafts, asks: [], agent: { held, isPaused } };
  }
}
