title: A project with an npm package
description: Its code imports a package, so its tests need WebContainer and the network.
zh:
  title: 带 npm 包的项目
  description: 它的代码引入了 npm 包，所以测试需要 WebContainer 和网络。
loop: coding
sandbox: webcontainer
task: Sessions expire a thousand times too late. Fix it.
limits: { toolTimeoutMs: 60000 }
files:
  package.json: |
    {
      "name": "sessions",
      "type": "module",
      "scripts": { "test": "node --test" },
      "dependencies": { "ms": "2.1.3" }
    }
  expiry.js: |
    import ms from "ms";

    export const maxAgeSeconds = (duration) => ms(duration);
  expiry.test.js: |
    import assert from "node:assert/strict";
    import test from "node:test";
    import { maxAgeSeconds } from "./expiry.js";

    test("two hours", () => assert.equal(maxAgeSeconds("2h"), 7200));
script:
  - calls: [{ tool: view_file, args: { path: expiry.js } }, { tool: run_tests }]
  - say: The package gives milliseconds, and a cookie wants seconds.
    calls:
      [{ tool: replace_in_file, args: { path: expiry.js, target: ms(duration), replacement: ms(duration) / 1000 } }]
  - calls: [{ tool: run_tests }]
  - say: The lifetime is now in seconds, and the test passes.
expect:
  stopReason: final_answer
  testsPass: true
