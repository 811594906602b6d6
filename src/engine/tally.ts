// Counts completed model calls by their purpose, which is how a script finds its place.

import type { RuleRecord, RuleUse } from "../core/model";

export class Tally {
  private readonly completed = new Map<string, number>();
  /** Those of them that a script's rules answered. */
  private readonly ruled = new Map<string, RuleRecord>();

  add(purpose: string, rule?: RuleUse): void {
    this.completed.set(purpose, this.countOf(purpose) + 1);
    this.ruled.set(purpose, { count: this.ruleRecord(purpose).count + (rule ? 1 : 0), latest: rule });
  }

  countOf(purpose: string): number {
    return this.completed.get(purpose) ?? 0;
  }

  ruleRecord(purpose: string): RuleRecord {
    return this.ruled.get(purpose) ?? { count: 0 };
  }
}
