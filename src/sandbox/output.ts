// Collects printed text. Beyond a limit it keeps the start and the end, and says how much it left out.

const KEPT_AT_EACH_END = 50_000;

export class Output {
  private head = "";
  private tail = "";
  private length = 0;

  constructor(private readonly kept = KEPT_AT_EACH_END) {}

  add(text: string): void {
    const room = this.kept - this.head.length;
    this.head += text.slice(0, room);
    this.tail += text.slice(room);
    this.length += text.length;

    if (this.tail.length > 2 * this.kept) this.tail = this.tail.slice(-this.kept);
  }

  toString(): string {
    const tail = this.tail.slice(-this.kept);
    const missing = this.length - this.head.length - tail.length;

    return missing === 0 ? this.head + tail : `${this.head}\n[${missing} characters left out]\n${tail}`;
  }
}

export function clip(text: string, kept?: number): string {
  const output = new Output(kept);
  output.add(text);

  return output.toString();
}
