// A Web Lock that is held for one job, and that nobody waits for.

import { ProblemError, type Problem } from "../core/problem";

export function withLock<Value>(name: string, ifHeld: Problem, work: () => Promise<Value>): Promise<Value> {
  return navigator.locks.request(name, { ifAvailable: true }, (lock) => {
    if (!lock) throw new ProblemError(ifHeld);
    return work();
  });
}
