// The speed of a transfer over its last few seconds.

const SPAN_MS = 5000;
const SHORTEST_MS = 500;

export class Pace {
  private samples: { bytes: number; ms: number }[] = [];

  /** In bytes a second, once there has been time to tell. */
  at(bytes: number, ms: number): number | undefined {
    this.samples = [...this.samples.filter((each) => each.ms >= ms - SPAN_MS && each.bytes <= bytes), { bytes, ms }];

    const [first = { bytes, ms }] = this.samples;
    return ms - first.ms < SHORTEST_MS ? undefined : ((bytes - first.bytes) * 1000) / (ms - first.ms);
  }
}
