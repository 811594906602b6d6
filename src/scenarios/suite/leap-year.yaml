title: Leap years
zh: { title: 闰年 }
loop: coding
task: February has the wrong length in some years. Fix it.
files:
  package.json: |
    { "type": "module" }
  leap.js: |
    export const isLeap = (year) => year % 4 === 0;
  month.js: |
    import { isLeap } from "./leap.js";

    export const daysInFebruary = (year) => (isLeap(year) ? 29 : 28);
  leap-year.test.js: |
    import assert from "node:assert/strict";
    import test from "node:test";
    import { daysInFebruary } from "./month.js";

    test("an ordinary leap year", () => assert.equal(daysInFebruary(2024), 29));
    test("a century", () => assert.equal(daysInFebruary(1900), 28));
    test("a fourth century", () => assert.equal(daysInFebruary(2000), 29));
script:
  - calls: [{ tool: run_tests }]
  - calls: [{ tool: view_file, args: { path: leap.js } }]
  - calls:
      - tool: replace_in_file
        args:
          path: leap.js
          target: "year % 4 === 0"
          replacement: "year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0)"
  - calls: [{ tool: run_tests }]
  - say: Fixed. The tests pass.
expect:
  testsPass: true
