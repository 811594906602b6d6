// How the cost of forking an import grows with its length.

import { expect, test } from "vitest";
import { longTranscript, viewsOf } from "../src/formats/transcripts/samples.fixture";
import { forkJournal } from "../src/runner/fork";
import { resume } from "../src/runner/run.fixture";
import { elapsed, quantile, repeat } from "./workload.js";

test("forking an import at its last turn", async () => {
  const rows = {};

  for (const turns of [1000, 4000, 16_000]) {
    const [view] = viewsOf(longTranscript(turns));
    async function fork() {
      const run = resume(forkJournal(view, view.last, { kind: "retry" }));
      await run.rest();
      expect(run.events.at(-1).stop.reason).toBe("final_answer");
    }

    rows[turns] = { ms: Math.round(quantile(await repeat(5, () => elapsed(fork)))) };
  }

  console.table(rows);
});
