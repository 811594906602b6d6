title: Count the pages
zh: { title: 计算页数 }
loop: coding
task: The last page of results goes missing. Fix it.
files:
  package.json: |
    { "type": "module" }
  pages.js: |
    export const pageCount = (items, perPage) => Math.floor(items / perPage);
  pages.test.js: |
    import assert from "node:assert/strict";
    import test from "node:test";
    import { pageCount } from "./pages.js";

    test("full pages", () => assert.equal(pageCount(20, 10), 2));
    test("a partial page counts", () => assert.equal(pageCount(21, 10), 3));
    test("no items", () => assert.equal(pageCount(0, 10), 0));
script:
  - calls: [{ tool: run_tests }]
  - calls: [{ tool: view_file, args: { path: pages.js } }]
  - calls:
      - tool: replace_in_file
        args:
          path: pages.js
          target: "Math.floor"
          replacement: "Math.ceil"
  - calls: [{ tool: run_tests }]
  - say: Fixed. The tests pass.
expect:
  testsPass: true
