title: A retry that never retries
zh: { title: 从不重试的重试 }
loop: coding
task: retry() gives up at the first failure of an async job. Fix it.
files:
  package.json: |
    { "type": "module" }
  retry.js: |
    export async function retry(job, attempts) {
      for (let attempt = 1; ; attempt++) {
        try {
          return job();
        } catch (error) {
          if (attempt === attempts) throw error;
        }
      }
    }
  retry.test.js: |
    import assert from "node:assert/strict";
    import test from "node:test";
    import { retry } from "./retry.js";

    test("tries again", async () => {
      let calls = 0;
      assert.equal(await retry(async () => (++calls < 3 ? Promise.reject(new Error("busy")) : calls), 3), 3);
    });
    test("gives up in the end", () => assert.rejects(retry(() => Promise.reject(new Error("down")), 2), /down/));
script:
  - calls: [{ tool: run_tests }]
  - calls: [{ tool: view_file, args: { path: retry.js } }]
  - calls:
      - tool: replace_in_file
        args:
          path: retry.js
          target: "return job();"
          replacement: "return await job();"
  - calls: [{ tool: run_tests }]
  - say: Fixed. The tests pass.
expect:
  testsPass: true
