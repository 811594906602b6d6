// Aborts once nothing has been heard for a time.

/** A timer that is set for longer fires at once. */
export const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

export class Watchdog {
  private readonly controller = new AbortController();
  private timer?: ReturnType<typeof setTimeout>;
  readonly signal = this.controller.signal;

  constructor(private readonly ms: number) {
    this.feed();
  }

  feed(): void {
    this.stop();
    this.timer = setTimeout(() => this.controller.abort(), Math.min(this.ms, LONGEST_TIMEOUT_MS));
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
