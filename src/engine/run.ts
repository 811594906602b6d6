// Drives a loop over a journal. Starting, resuming, forking and replaying are all this: only the journal differs.

import type { Consultation } from "../core/checks";
import type { FileEdit } from "../core/files";
import { MAIN_LANE } from "../core/lanes";
import type { Loop } from "../core/loop";
import { ProblemError, problemOf, type Problem } from "../core/problem";
import type { SettingsPatch } from "../core/scenario";
import { applyStateChanges } from "../core/state";
import { hitsBreakpoint, type Breakpoints } from "../journal/breakpoints";
import type { Input, JournalEvent, LiveUpdate, Queue } from "../journal/events";
import { Inbox } from "../journal/inbox";
import { Journal, type Listener } from "../journal/writer";
import { checkedEditOfLanes } from "../workspace/edit";
import { decodeSkills } from "../workspace/skills";
import { contextOf } from "./context";
import { FileLock } from "./file-lock";
import { Gate, type Activity } from "./gate";
import { Lane } from "./lane";
import { problem } from "./problems";
import { untilCancelled, type Ports, type Runtime } from "./runtime";
import { Stopwatch } from "./stopwatch";
import { requireVariables } from "./variables";

/** "broken" is a run that cannot go on: its replay left the journal, or its loop threw. */
export type RunState = Activity | "stopped" | "broken";

/** A cancel or a new message aborts the signal, after which the work must write nothing. */
export type AfterStop = (signal: AbortSignal, isRequested: boolean) => Promise<void>;

export interface RunOptions {
  paused?: boolean;
  breakpoints?: Breakpoints;
  isStrict?: boolean;
  onEvent?: Listener;
  onLive?(update: LiveUpdate): void;
  onState?(state: RunState): void;
}

export class Run {
  state: RunState = "running";
  /** Why the run is broken. */
  problem?: Problem;
  breakpoints: Breakpoints;
  /** The last moment at which a change of settings reaches a new turn. */
  beforeTurn?: (lane: string) => void;
  /** Awaited between a stop and the run's coming to rest. It does not wait at the pause gate, or count as running time. */
  afterStop?: AfterStop;

  private readonly runtime: Runtime;
  private readonly clock: Stopwatch;
  private controller = new AbortController();
  private resting: (() => void)[] = [];
  private wake?: () => void;
  /** Set from a stop until the next message. It ends the work after that stop, and nothing else. */
  private aftermath?: AbortController;
  private isReviewRequested = false;

  /** Starts on the next microtask, so that the caller can subscribe and queue input first. */
  constructor(
    loop: Loop,
    private readonly recorded: readonly JournalEvent[],
    ports: Ports,
    private readonly options: RunOptions = {},
  ) {
    this.breakpoints = options.breakpoints ?? {};
    this.clock = new Stopwatch(recorded.at(-1)?.at);
    this.runtime = {
      ports,
      journal: new Journal(recorded, () => this.clock.read()),
      gate: new Gate(options.paused ?? false, (activity) => this.enter(activity)),
      fileLock: new FileLock(),
      inbox: new Inbox(),
      state: {},
      isStrict: options.isStrict ?? false,
      signal: this.controller.signal,
      beforeTurn: (lane) => this.beforeTurn?.(lane),
      live: (update) => options.onLive?.(update),
      fail: (error) => this.fail(error),
    };

    for (const event of recorded) this.observe(event);
    if (this.controller.signal.aborted) this.resume();

    this.subscribe((event) => {
      this.observe(event);
      if (hitsBreakpoint(event, this.breakpoints)) this.pause();
      if (this.state !== "broken") options.onEvent?.(event);
    });

    Promise.resolve()
      .then(() => this.drive(loop))
      .catch((error: unknown) => this.fail(error));
  }

  get events(): readonly JournalEvent[] {
    return this.runtime.journal.events;
  }

  subscribe(listener: Listener): () => void {
    return this.runtime.journal.subscribe(listener);
  }

  /** Resolves once nothing more can happen without the user, and rejects if the run is broken. */
  async rest(): Promise<void> {
    while (this.state === "running") await new Promise<void>((resolve) => this.resting.push(resolve));
    if (this.problem) throw new ProblemError(this.problem);
  }

  pause(): void {
    if (!this.controller.signal.aborted) this.runtime.gate.pause();
  }

  resume(): void {
    this.runtime.gate.resume();
  }

  step(): void {
    if (!this.controller.signal.aborted) this.runtime.gate.step();
  }

  cancel(): void {
    if (this.aftermath) return this.aftermath.abort();
    if (this.controller.signal.aborted) return;

    // The gate opens, so that whatever is held there can record that it was cancelled.
    this.runtime.journal.write({ type: "cancel.requested" });
    this.runtime.gate.resume();
    this.runtime.gate.wake();
  }

  /** Steers the run, queues a follow-up, or continues a run that has stopped. */
  say(queue: Queue, content: string, entry?: number, asked?: Consultation): void {
    const message = { role: "user", content } as const;
    this.runtime.journal.write({ type: "input.queued", queue, message, entry, ...(asked && { asked }) });
    this.rouse();
  }

  /** Does the work after the latest stop again, in place of any that is under way. A run that has not stopped has none. */
  review(): void {
    if (!this.aftermath) return;

    this.aftermath.abort();
    this.aftermath = new AbortController();
    this.isReviewRequested = true;
    this.resume();
    this.rouse();
  }

  /** Records what the work after a stop came to. */
  conclude(finding: Extract<Input, { type: "user.left" | "run.checked" }>): void {
    this.runtime.journal.write(finding);
  }

  withdraw(input: number): void {
    if (this.runtime.inbox.pending.has(input)) this.runtime.journal.write({ type: "input.withdrawn", input });
  }

  approve(of: number, approved: boolean, reason?: string): void {
    this.checkWaiting(of, "approval");
    this.runtime.journal.writeSequel(of, { type: "approval.answered", approved, reason });
    this.runtime.gate.wake();
  }

  answer(of: number, answer: string): void {
    this.checkWaiting(of, "question");
    this.runtime.journal.writeSequel(of, { type: "question.answered", answer });
    this.runtime.gate.wake();
  }

  changeSettings(patch: SettingsPatch, entry?: number): void {
    const { journal } = this.runtime;
    requireVariables({ ...journal.scenarioAt(journal.last), ...patch });
    journal.write({ type: "settings.changed", patch, entry });
  }

  /** Lands at once, or as soon as the tools now at work have finished. It neither pauses the run nor resumes it. */
  editFiles(edit: FileEdit): Promise<void> {
    return this.runtime.fileLock.forEdit(() => {
      if (this.problem) throw new ProblemError(this.problem);

      this.runtime.journal.write({
        type: "files.changed",
        changes: checkedEditOfLanes(this.runtime.journal.trees.open, edit),
      });
    });
  }

  private async drive(loop: Loop): Promise<void> {
    const lane = new Lane(this.runtime, MAIN_LANE);
    await decodeSkills(lane.tree);

    const { adoption, requests } = this.runtime.journal;
    lane.skipTo(adoption?.from ?? 0);

    const round = loop.open(adoption?.history.map((record) => requests.sourceOf(record)) ?? []);
    for (let isContinued = false; ; isContinued = true) {
      const stopped = lane.recordStop("run.stopped", await round(contextOf(lane, { isContinued })));
      await this.continuationOf(stopped, stopped.seq >= this.recorded.length);
    }
  }

  /** Resolves once the user has gone on with the run. Merely opening a stopped run, which is done paused, adds nothing. */
  private async continuationOf(stopped: JournalEvent, isNew: boolean): Promise<void> {
    const isContinued = (): boolean =>
      (this.events.findLast(({ type }) => type === "input.queued")?.seq ?? 0) > stopped.seq;
    if (!isContinued() && (isNew || !this.runtime.gate.isPaused)) await this.workAfterStop();

    while (!isContinued()) await (this.isReviewRequested ? this.workAfterStop() : this.sleep());
  }

  private async workAfterStop(): Promise<void> {
    const { afterStop, aftermath, isReviewRequested } = this;
    this.isReviewRequested = false;
    if (!afterStop || !aftermath || aftermath.signal.aborted) return;

    this.clock.stop();
    await untilCancelled(afterStop(aftermath.signal, isReviewRequested), aftermath.signal).catch((error: unknown) => {
      if (!aftermath.signal.aborted) throw error;
    });
    this.clock.start();
  }

  private sleep(): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
      this.enter("stopped");
    });
  }

  private rouse(): void {
    if (this.state === "stopped") this.enter("running");
    this.wake?.();
  }

  private observe(event: JournalEvent): void {
    this.runtime.inbox.add(event);

    if (event.type === "tool.finished" && event.state) applyStateChanges(this.runtime.state, event.state);
    if (event.type === "cancel.requested") this.controller.abort();
    if (event.type === "run.stopped") {
      this.aftermath = new AbortController();
      // A cancel that came too late to change the stop still ends what would follow it.
      if (this.controller.signal.aborted) this.aftermath.abort();

      this.controller = new AbortController();
      this.runtime.signal = this.controller.signal;
    }
    if (event.type === "input.queued") {
      this.aftermath?.abort();
      this.aftermath = undefined;
      this.isReviewRequested = false;
    }
  }

  private checkWaiting(of: number, kind: "approval" | "question"): void {
    const { journal } = this.runtime;
    const isOver = journal.sequel(of, `${kind}.answered`) ?? journal.sequel(of, "tool.finished");
    if (isOver || !journal.sequel(of, `${kind}.asked`)) throw new ProblemError(problem("nothing_to_answer"));
  }

  private fail(error: unknown): void {
    this.problem ??= problemOf(error);
    this.enter("broken");
    this.controller.abort();
  }

  private enter(state: RunState): void {
    if (this.state === "broken") return;

    this.state = state;
    if (state === "running") this.clock.start();
    else this.clock.stop();

    this.options.onState?.(state);
    for (const resolve of this.resting.splice(0)) resolve();
  }
}
