// Running time, in milliseconds to one decimal place.

export class Stopwatch {
  private since: number | undefined = performance.now();

  constructor(private banked = 0) {}

  read(): number {
    const running = this.since === undefined ? 0 : performance.now() - this.since;
    return Math.round((this.banked + running) * 10) / 10;
  }

  stop(): void {
    this.banked = this.read();
    this.since = undefined;
  }

  start(): void {
    this.since ??= performance.now();
  }
}
