// Orders runs so that each fork comes under its parent. One whose parent is gone stands alone.

import type { RunInfo } from "../../worker/exchange";

export function withForksBeneath(runs: RunInfo[]): { run: RunInfo; depth: number }[] {
  const ids = new Set(runs.map(({ id }) => id));
  const children = new Map<string | undefined, RunInfo[]>();

  for (const run of runs) {
    const parent = run.parent && ids.has(run.parent.id) ? run.parent.id : undefined;
    if (!children.get(parent)?.push(run)) children.set(parent, [run]);
  }

  const beneath = (id: string | undefined, depth: number): { run: RunInfo; depth: number }[] =>
    (children.get(id) ?? []).flatMap((run) => [{ run, depth }, ...beneath(run.id, depth + 1)]);

  return beneath(undefined, 0);
}
