// The run that the page has open, and its engine. An unfinished run belongs to one tab, and others watch it.
// A finished run belongs to nobody until a command adds to it.

import { ProblemError, problemOf } from "../core/problem";
import type { Run } from "../engine/run";
import type { JournalEvent, LiveUpdate } from "../journal/events";
import { openRun } from "../runner/session";
import type { Sandboxes } from "../tools/toolbox";
import { TurnFold } from "../views/turns";
import type { Controls, SessionState, SessionStatus, SessionUpdate } from "./exchange";
import type { KeptRun } from "./kept-run";
import { sandboxesOfRun } from "./packages";
import { problem } from "./problems";
import { Publisher } from "./publisher";
import { runChanges } from "./run-store";
import { SessionModel } from "./session-model";

const FRAME_MS = 16;

export interface Surroundings {
  controls(): Controls;
  /** Resolves once the page has taken the update in. */
  send(update: SessionUpdate): Promise<void>;
}

export class Session {
  readonly model: SessionModel;
  private readonly publisher: Publisher;
  private readonly ending = new AbortController();
  private readonly live = new Map<number, LiveUpdate>();
  /** Until there is an engine, these say whether the run waits for the user. `folded` counts their events. */
  private readonly turns = new TurnFold();
  private folded = 0;
  private engine?: Run;
  private claiming?: Promise<boolean>;
  private commands = 0;
  private isDeleted = false;

  constructor(
    readonly run: KeptRun,
    private readonly surroundings: Surroundings,
  ) {
    this.model = new SessionModel(run.events, surroundings.controls, this.publish, () => this.publisher.keepPace());
    this.publisher = new Publisher({
      events: run.events,
      reverts: run.reverts,
      prepare: () => this.beforeUpdate(),
      status: () => this.status,
      send: surroundings.send,
    });
  }

  /** Opening runs nothing. The engine starts at the first command. */
  async open(): Promise<void> {
    const follow = ({ data }: MessageEvent): void => void (data === this.run.info.id && this.followOtherTab());
    runChanges.addEventListener("message", follow, { signal: this.ending.signal });

    if (!this.isFinished) await this.claim();
    // A claim reads nothing if an earlier session left the lock held, and the run may have been deleted since.
    await this.catchUp();
    if (this.isDeleted) throw new ProblemError(problem("run_missing"));

    await this.publisher.publish();
  }

  /** What has happened stays as it is, so an unfinished run can be resumed later. A held lock is left to the shelf. */
  async close(): Promise<void> {
    this.ending.abort();
    this.publisher.close();
    this.engine?.cancel();

    await this.run.save();
    if (this.run.lock.state === "asked") await this.run.lock.release();
  }

  async drive(command: (engine: Run) => void | Promise<void>): Promise<void> {
    this.commands += 1;
    try {
      const sandboxes = await sandboxesOfRun(this.run.events);
      if (!(await this.claim())) throw new ProblemError(problem("run_in_other_tab"));
      if (this.isDeleted || this.ending.signal.aborted) throw new ProblemError(problem("no_run_open"));

      await command((this.engine ??= this.startEngine(sandboxes)));
    } finally {
      this.commands -= 1;
      this.publish();
    }
  }

  applyControls(): void {
    if (this.engine) this.engine.breakpoints = this.surroundings.controls().breakpoints;
    this.model.applyControls();
  }

  readonly publish = (): void => void this.publisher.publish();

  private startEngine(sandboxes: Sandboxes): Run {
    const { events } = this.run;

    return openRun(
      [...events],
      {
        model: this.model,
        judge: this.model.judge,
        planner: this.model.planner,
        ...sandboxes,
      },
      {
        paused: true,
        breakpoints: this.surroundings.controls().breakpoints,
        onEvent: (event) => this.record(event),
        onLive: (update) => {
          this.live.set(update.of, update);
          this.publish();
        },
        onState: this.publish,
      },
    );
  }

  private record(event: JournalEvent): void {
    // Closing cancels the engine, which is no part of the run.
    if (this.ending.signal.aborted) return;

    this.run.append(event);
    if (event.type === "model.requested" || event.type === "model.replied") {
      const { model, servers } = this.surroundings.controls();
      this.run.info = { ...this.run.info, modelKind: model.kind, servers };
    }
    if ("of" in event) this.live.delete(event.of);
    this.publish();
  }

  private get isFinished(): boolean {
    const { stopReason, loop } = this.run.info;
    return this.engine ? this.engine.state === "stopped" : stopReason !== undefined || loop === "imported";
  }

  private get state(): SessionState {
    if (this.isFinished) return "stopped";
    if (this.run.lock.state !== "held") return "watching";
    if (this.model.asks.length > 0) return "waiting";
    if (this.engine) return this.engine.state;

    for (const event of this.run.events.slice(this.folded)) this.turns.add(event);
    this.folded = this.run.events.length;
    return this.turns.waits.size > 0 ? "waiting" : "paused";
  }

  private get status(): SessionStatus {
    const { info, unsaved } = this.run;
    const { state, isDeleted } = this;

    return {
      info,
      unsaved,
      state,
      isDeleted,
      live: [...this.live.values()],
      asks: this.model.asks,
      problem: this.engine?.problem,
    };
  }

  private async beforeUpdate(): Promise<void> {
    if (this.engine) await new Promise((resolve) => setTimeout(resolve, FRAME_MS));

    // A run that is shown at rest has been stored, so that a reload shows the same.
    const saving = this.run.save();
    if (this.engine?.state !== "running" || this.model.asks.length > 0) await saving;
    if (!this.ending.signal.aborted) this.reviewLock();
  }

  private reviewLock(): void {
    const { lock, isSaved } = this.run;

    if (!this.isFinished && lock.state === "free") void this.takeOverWhenFree();
    if (this.isFinished && lock.state === "held" && isSaved && this.commands === 0) void lock.release();
  }

  private async takeOverWhenFree(): Promise<void> {
    if (!(await this.run.lock.take({ wait: true }))) return;

    await (this.claiming = this.catchUp().then(() => true));
    this.claiming = undefined;
    this.publish();
  }

  /** Resolves to whether this tab may add to the run, which by then has all that the last owner wrote. */
  private claim(): Promise<boolean> {
    const take = async (): Promise<boolean> => {
      if (this.run.lock.state === "held") return true;

      const isHeld = await this.run.lock.take({ wait: false });
      if (isHeld) await this.catchUp();
      return isHeld;
    };

    return (this.claiming ??= take().finally(() => (this.claiming = undefined)));
  }

  private async followOtherTab(): Promise<void> {
    await this.catchUp();
    this.publish();
  }

  private async catchUp(): Promise<void> {
    try {
      // An engine that rested while another tab went on knows nothing of that.
      if (await this.run.catchUp()) this.engine = undefined;
    } catch (error) {
      this.isDeleted ||= problemOf(error).code === "run_missing";
    }
  }
}
