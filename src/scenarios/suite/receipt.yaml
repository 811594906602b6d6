title: Two bugs, two files
zh: { title: 两个文件，两个缺陷 }
loop: coding
task: Receipts show the wrong total in the wrong format. Fix them.
files:
  package.json: |
    { "type": "module" }
  money.js: |
    export const format = (cents) => `$${cents / 100}`;
  receipt.js: |
    import { format } from "./money.js";

    export function receipt(lines) {
      return format(lines.reduce((sum, line) => sum + line.cents, 0));
    }
  receipt.test.js: |
    import assert from "node:assert/strict";
    import test from "node:test";
    import { receipt } from "./receipt.js";

    test("two decimals", () => assert.equal(receipt([{ cents: 150, count: 1 }]), "$1.50"));
    test("counts", () => assert.equal(receipt([{ cents: 111, count: 3 }]), "$3.33"));
script:
  - calls: [{ tool: run_tests }]
  - calls: [{ tool: view_file, args: { path: receipt.js } }]
  - calls:
      - tool: replace_in_file
        args:
          path: receipt.js
          target: "line.cents"
          replacement: "line.cents * line.count"
  - calls: [{ tool: view_file, args: { path: money.js } }]
  - calls:
      - tool: replace_in_file
        args:
          path: money.js
          target: "cents / 100"
          replacement: "(cents / 100).toFixed(2)"
  - calls: [{ tool: run_tests }]
  - say: Fixed. The tests pass.
expect:
  testsPass: true
