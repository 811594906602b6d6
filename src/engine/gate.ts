// Holds a run before each model call and tool call, and knows when nothing can move without the user.

/** An instant script never leaves the microtask queue by itself, and would keep a cancel from being heard. */
const BREATHE_EVERY_MS = 20;

export type Activity = "running" | "paused" | "waiting";

export class Gate {
  private held: (() => void)[] = [];
  private passes = 0;
  private waiting = 0;
  private working = 0;
  private breathedAt = performance.now();
  private activity: Activity = "running";

  constructor(
    private paused: boolean,
    private readonly onActivity: (activity: Activity) => void,
  ) {}

  get isPaused(): boolean {
    return this.paused;
  }

  pause(): void {
    this.paused = true;
    this.passes = 0;
  }

  resume(): void {
    this.paused = false;
    this.release(this.held.length);
  }

  /** Lets one call through, and holds the next. */
  step(): void {
    this.paused = true;
    if (this.held.length > 0) this.release(1);
    else if (this.working === 0) this.passes = 1;
  }

  async pass(): Promise<void> {
    if (performance.now() - this.breathedAt > BREATHE_EVERY_MS) await this.work(this.breathe());
    if (!this.paused) return;

    if (this.passes > 0) {
      this.passes -= 1;
      return;
    }

    await new Promise<void>((resolve) => {
      this.held.push(resolve);
      this.review();
    });
  }

  /** Marks the run as busy until the job settles. */
  async work<Value>(job: Promise<Value>): Promise<Value> {
    this.working += 1;
    try {
      return await job;
    } finally {
      this.working -= 1;
      this.review();
    }
  }

  /** Marks a lane as waiting for the user until the answer settles. */
  async wait<Value>(answer: Promise<Value>): Promise<Value> {
    this.waiting += 1;
    this.review();
    try {
      return await answer;
    } finally {
      this.waiting -= 1;
      this.wake();
    }
  }

  /** Something has come from the user, so the run may move again. */
  wake(): void {
    this.report("running");
    this.review();
  }

  private release(count: number): void {
    if (count === 0) return;

    for (const resolve of this.held.splice(0, count)) resolve();
    this.wake();
  }

  private async breathe(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve));
    this.breathedAt = performance.now();
  }

  /** Looks once the microtasks have drained, as a lane between two calls is neither working nor held. */
  private review(): void {
    if (!this.isResting()) return;

    setTimeout(() => {
      if (this.isResting()) this.report(this.held.length > 0 ? "paused" : "waiting");
    });
  }

  private isResting(): boolean {
    return this.working === 0 && this.held.length + this.waiting > 0;
  }

  private report(activity: Activity): void {
    if (activity === this.activity) return;

    this.activity = activity;
    this.onActivity(activity);
  }
}
