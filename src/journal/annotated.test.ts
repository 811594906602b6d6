// The journal that docs/architecture.md annotates is the one that its scenario makes.

import { expect, test } from "vitest";
import page from "../../docs/architecture.md?raw";
import { readScenario } from "../formats/scenario";
import { play } from "../runner/run.fixture";

test("the annotated journal is a real one", async () => {
  const { view } = await play(readScenario(page.match(/```yaml\n([^`]+)```/)[1]));
  const rows = [...page.matchAll(/^\| (\d+) +\| `(\S+)` +\|(?: `(\w+)` (\d+))?/gm)];

  expect(rows).toHaveLength(view.events.length);
  for (const [, seq, type, key, value] of rows) {
    expect(view.events[seq]).toMatchObject({ type, ...(key && { [key]: Number(value) }) });
  }
});
