// A run that an outside agent is still making. It goes on being kept while the page shows something else. Each tab hears
// the gateway for itself, and one of them stores the run.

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
  private latest?: Update;
  /** There is one only while the page has the run open. */
  private publisher?: Publisher;
  private breakpoints: HoldWhen = {};

  /** `onOver` is called once the gateway has gone, and is told whether its last update had come by then. */
  constructor(
    readonly run: KeptRun,
    private readonly link: GatewayLink,
    private readonly surroundings: Surroundings,
    private readonly onOver: (isWhole: boolean) => void,
  ) {}

  /** Resolves to whether the gateway is still there. */
  async listen(): Promise<boolean> {
    const feed = await openFeed(this.link, this.ending.signal);
    if (!feed) return false;

    await this.run.save();
    this.run.isKeptElsewhere = !(await this.run.lock.take({ wait: false }));
    if (this.run.isKeptElsewhere) void this.takeOverWhenFree();

    await this.take(feed.first);
    void this.follow(feed);
    return true;
  }

  async stopListening(): Promise<void> {
    this.ending.abort();

    await this.run.save();
    if (this.run.lock.state === "asked") await this.run.lock.release();
  }

  async open(): Promise<void> {
    const source = { events: this.run.events, prepare: () => Promise.resolve(), status: () => this.status };
    this.publisher = new Publisher({ ...source, send: this.surroundings.send });

    this.applyControls();
    await this.publisher.publish();
  }

  /** A breakpoint would now stop the agent where nobody sees it. */
  async close(): Promise<void> {
    this.publisher?.close();
    this.publisher = undefined;

    this.holdWhen({});
    await this.run.save();
  }

  steer(steering: Steering): Promise<void> {
    return steer(this.link, steering);
  }

  applyControls(): void {
    this.holdWhen(this.surroundings.controls().breakpoints);
  }

  readonly publish = (): void => void this.publisher?.publish();

  /** A tab speaks only when its own breakpoints change, or merely opening a second one would clear the first's. */
  private holdWhen(when: HoldWhen): void {
    if (sameJson(when, this.breakpoints)) return;

    this.breakpoints = when;
    this.steer({ kind: "breakpoints", when }).catch(() => {});
  }

  private async follow(feed: Feed): Promise<void> {
    for (let update; (update = await feed.next()) && !this.ending.signal.aborted;) await this.take(update);
    if (!this.ending.signal.aborted) this.onOver(this.latest?.isOver ?? false);
  }

  /** It waits for neither storage nor the page, which each take all that has come when they are next ready. */
  private async take(update: Update): Promise<void> {
    if (update.events[0]?.seq === 0) await this.beginAfresh(update.events);
    else for (const event of update.events) this.run.append(event);

    this.latest = update;
    void this.run.save();
    this.publish();
  }

  private async beginAfresh(events: JournalEvent[]): Promise<void> {
    const { run, link } = this;
    const { id, date, title } = run.info;
    const isRenamed = title !== startOf(run.events).scenario.title;

    this.publisher?.close();
    await run.replace(describeRun(events, { id, date, gateway: link, ...(isRenamed && { title }) }), events);
    if (this.publisher) void this.open();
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
