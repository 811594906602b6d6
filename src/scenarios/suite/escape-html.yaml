title: Escape HTML
zh: { title: 转义 HTML }
loop: coding
task: Some text comes out double-escaped, and some not at all. Fix escapeHtml().
files:
  package.json: |
    { "type": "module" }
  escape.js: |
    export function escapeHtml(text) {
      return text.replace("<", "&lt;").replace("&", "&amp;");
    }
  escape-html.test.js: |
    import assert from "node:assert/strict";
    import test from "node:test";
    import { escapeHtml } from "./escape.js";

    test("a bracket", () => assert.equal(escapeHtml("a<b"), "a&lt;b"));
    test("every occurrence", () => assert.equal(escapeHtml("&<&<"), "&amp;&lt;&amp;&lt;"));
script:
  - calls: [{ tool: run_tests }]
  - calls: [{ tool: view_file, args: { path: escape.js } }]
  - calls:
      - tool: replace_in_file
        args:
          path: escape.js
          target: '.replace("<", "&lt;").replace("&", "&amp;")'
          replacement: '.replaceAll("&", "&amp;").replaceAll("<", "&lt;")'
  - calls: [{ tool: run_tests }]
  - say: Fixed. The tests pass.
expect:
  testsPass: true
