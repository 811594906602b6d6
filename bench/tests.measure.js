// A warm `run_tests` against real runners, on the same thirty tests in three files.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { runTests } from "../src/sandbox/embedded/sandbox.fixture";
import { elapsed, quantile, repeat } from "./workload.js";

function projectFor(runner) {
  const cases = Array.from(
    { length: 10 },
    (_, n) => `test("adds ${n}", () => assert.deepEqual({ sum: sum(${n}, 1) }, { sum: ${n + 1} }));`,
  );
  const file = [
    `import { test } from "${runner}";`,
    'import assert from "node:assert/strict";',
    'import { sum } from "./sum.js";',
    ...cases,
  ].join("\n");

  return {
    "package.json": '{"type":"module"}',
    "sum.js": "export const sum = (a, b) => a + b;",
    "a.test.js": file,
    "b.test.js": file,
    "c.test.js": file,
  };
}

test("thirty tests", async () => {
  const commands = {
    "node:test": ["--test", "a.test.js", "b.test.js", "c.test.js"],
    vitest: [resolve("node_modules/vitest/vitest.mjs"), "run", "--config", "none.config.js"],
  };
  const rows = {};

  for (const [runner, args] of Object.entries(commands)) {
    const files = projectFor(runner);
    const cwd = resolve(".cache/bench", runner.replace(":", "-"));
    mkdirSync(cwd, { recursive: true });
    for (const [path, text] of Object.entries({ ...files, "none.config.js": "export default {};" }))
      writeFileSync(`${cwd}/${path}`, text);

    expect(await runTests(files)).toMatchObject({ ok: true, passed: 30 });
    const median = async (work) => Math.round(quantile(await repeat(7, () => elapsed(work))));
    rows[runner] = {
      "Loopglass, ms": await median(() => runTests(files)),
      "real runner, ms": await median(() =>
        execFileSync(process.execPath, args, { cwd, env: { PATH: process.env.PATH } }),
      ),
    };
  }

  console.table(rows);
});
