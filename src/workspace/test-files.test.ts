import { expect, test } from "vitest";
import { isTestConfig, isTestFile } from "./test-files";

test("finds tests by name and by folder", () => {
  const tests = ["test.js", "a/sum.test.ts", "b.spec.mjs", "a_test.cjs", "test-a.js", "test/a.js", "a/__tests__/b.tsx"];
  const others = ["latest.js", "contest/a.js", "test/a.json", "test/a.d.ts", "node_modules/a/test.js", "spec.js"];

  expect([...tests, ...others].filter(isTestFile)).toEqual(tests);
});

test("knows the files that decide how tests run", () => {
  const configs = ["package.json", "a/vitest.config.ts", ".mocharc.yml", ".babelrc", "tsconfig.test.json", "a.js.snap"];
  const others = ["src/config.ts", "my-package.json", "jest.js"];

  expect([...configs, ...others].filter(isTestConfig)).toEqual(configs);
});
