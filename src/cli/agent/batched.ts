// Gathers lines that come close together into one write, which would otherwise cost a tenth of a request's time.

const GATHERING_MS = 20;

export class BatchedLines {
  private readonly lines: string[] = [];
  private timer?: NodeJS.Timeout;

  constructor(private readonly write: (text: string) => void) {}

  add(line: string): void {
    this.lines.push(line);
    this.timer ??= setTimeout(() => this.flush(), GATHERING_MS);
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;

    if (this.lines.length > 0) this.write(this.lines.splice(0).join("\n"));
  }
}
