title: Fix the sum
loop: coding
task: sum() is wrong. Fix it.
files:
  sum.js: |
    export const sum = (a, b) => a - b;
  sum.test.js: |
    import assert from "node:assert/strict";
    import test from "node:test";
    import { sum } from "./sum.js";

    test("adds", () => assert.equal(sum(2, 3), 5));
script:
  - say: Reading it first.
    calls: [{ tool: view_file, args: { path: sum.js } }]
  - calls: [{ tool: replace_in_file, args: { path: sum.js, target: a - b, replacement: a + b } }]
  - calls: [{ tool: run_tests }]
  - say: Fixed.
expect:
  calledInOrder: [view_file, replace_in_file]
  testsPass: true
