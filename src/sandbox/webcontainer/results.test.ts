import fc from "fast-check";
import { expect, test } from "vitest";
import { buildReport } from "../report";
import { readJestResults, readMochaResults, readNodeResults } from "./results";

test("Jest's failures keep their values and line, and a file that did not load is an error", () => {
  const failure = {
    ancestorTitles: ["sum"],
    title: "adds",
    status: "failed",
    failureDetails: [{ matcherResult: { expected: 5, actual: 1 } }],
    failureMessages: [
      "Error: \u001b[31mNot equal\u001b[39m\n    at x (/w/node_modules/expect/a.js:9:9)\n    at Object.toBe (/w/a.test.js:4:7)",
    ],
  };
  const testResults = [
    { name: "/w/a.test.js", status: "failed", assertionResults: [failure] },
    { name: "/w/b.test.js", status: "failed", message: "Cannot find module" },
  ];

  expect(readJestResults({ testResults }, "/w")).toMatchObject({
    tests: [
      {
        name: "sum > adds",
        failure: { message: "Error: Not equal", expected: "5", actual: "1", file: "a.test.js", line: 4 },
      },
    ],
    errors: [{ file: "b.test.js" }],
  });
});

test("no result file, however odd, crashes a reader or counts as a pass without a passed test", () => {
  const key = fc.constantFrom(
    "tests",
    "testResults",
    "assertionResults",
    "failures",
    "pending",
    "status",
    "name",
    "file",
    "error",
    "err",
    "failureMessages",
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.jsonValue({ maxDepth: 0 }),
      fc.constant("failed"),
      fc.array(tie("value")),
      fc.dictionary(key, tie("value")),
    ),
  }));

  fc.assert(
    fc.property(fc.dictionary(key, value), (results) => {
      for (const read of [readJestResults, readMochaResults, readNodeResults])
        expect(buildReport(read(results, "/w")).ok).toBe(false);
    }),
    { seed: 9, numRuns: 300 },
  );
});
