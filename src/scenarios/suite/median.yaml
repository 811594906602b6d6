title: Find the median
zh: { title: 求中位数 }
loop: coding
task: median() gives wrong answers and reorders its input. Fix both.
files:
  package.json: |
    { "type": "module" }
  median.js: |
    export function median(numbers) {
      const sorted = numbers.sort();
      const middle = (sorted.length - 1) / 2;
      return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
    }
  median.test.js: |
    import assert from "node:assert/strict";
    import test from "node:test";
    import { median } from "./median.js";

    test("orders by value", () => assert.equal(median([100, 9, 20]), 20));
    test("averages the middle two", () => assert.equal(median([4, 1, 3, 2]), 2.5));
    test("leaves its input alone", () => {
      const numbers = [3, 1, 2];
      median(numbers);
      assert.deepEqual(numbers, [3, 1, 2]);
    });
script:
  - calls: [{ tool: run_tests }]
  - calls: [{ tool: view_file, args: { path: median.js } }]
  - calls:
      - tool: replace_in_file
        args:
          path: median.js
          target: "numbers.sort()"
          replacement: "[...numbers].sort((a, b) => a - b)"
  - calls: [{ tool: run_tests }]
  - say: Fixed. The tests pass.
expect:
  testsPass: true
