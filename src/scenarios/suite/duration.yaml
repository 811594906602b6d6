title: Parse a duration
zh: { title: 解析时长 }
loop: coding
task: Write seconds(), which reads durations such as 1h30m.
files:
  package.json: |
    { "type": "module" }
  duration.js: |
    export function seconds(text) {
      throw new Error("Not written yet");
    }
  duration.test.js: |
    import assert from "node:assert/strict";
    import test from "node:test";
    import { seconds } from "./duration.js";

    test("one unit", () => assert.equal(seconds("45s"), 45));
    test("several units", () => assert.equal(seconds("1h30m"), 5400));
    test("nonsense", () => assert.throws(() => seconds("soon"), RangeError));
script:
  - calls: [{ tool: run_tests }]
  - calls: [{ tool: view_file, args: { path: duration.js } }]
  - calls:
      - tool: replace_in_file
        args:
          path: duration.js
          target: '  throw new Error("Not written yet");'
          replacement: "  if (!/^(\\d+[hms])+$/.test(text)) throw new RangeError(text);\n  const units = { h: 3600, m: 60, s: 1 };\n  return [...text.matchAll(/(\\d+)(.)/g)].reduce((sum, [, n, unit]) => sum + n * units[unit], 0);"
  - calls: [{ tool: run_tests }]
  - say: Fixed. The tests pass.
expect:
  testsPass: true
