title: Three steps at once
description: Plan, then execute. Independent steps run side by side, and a later one joins their results.
zh:
  title: 三步并行
  description: 先规划，再执行。互不依赖的步骤并行运行，后续步骤汇总它们的结果。
loop: plan-execute
task: Write RELEASE.md for the next version, from the changes, the open bugs and the test results.
files:
  CHANGES.md: |
    - Added clamp()
    - Dropped support for Node 18
  BUGS.md: |
    - clamp() returns NaN for NaN
  clamp.js: |
    export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
  clamp.test.js: |
    import assert from "node:assert/strict";
    import test from "node:test";
    import { clamp } from "./clamp.js";

    test("raises a low value", () => assert.equal(clamp(-1, 0, 5), 0));
    test("lowers a high value", () => assert.equal(clamp(9, 0, 5), 5));
planner:
  - create:
      goal: RELEASE.md describes the next version
      steps:
        - { id: changes, title: Read the changes }
        - { id: bugs, title: List open bugs }
        - { id: tests, title: Run the tests }
        - { id: write, title: Write the notes, dependsOn: [changes, bugs, tests] }
lanes:
  changes:
    - calls: [{ tool: view_file, args: { path: CHANGES.md } }]
    - say: clamp() is new, and Node 18 is no longer supported.
  bugs:
    - calls: [{ tool: view_file, args: { path: BUGS.md } }]
    - say: One bug is open. clamp() returns NaN for NaN.
  tests:
    - calls: [{ tool: run_tests }]
    - say: Both tests pass.
  write:
    - calls:
        - tool: write_file
          args:
            path: RELEASE.md
            content: |
              # Next version

              - New: clamp()
              - Breaking: Node 18 is no longer supported
              - Known bug: clamp() returns NaN for NaN
    - say: RELEASE.md is written.
script:
  - say: RELEASE.md lists one feature, one breaking change and one known bug. Both tests pass.
expect:
  stopReason: final_answer
  files:
    RELEASE.md: { contains: Node 18 }
