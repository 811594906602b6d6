// A small project with one failing test and one skipped.

export const NODE = 'import test from "node:test";\nimport assert from "node:assert/strict";\n';

export const project = {
  "package.json": '{ "type": "module", "scripts": { "test": "node --test" } }',
  "sum.js": "export const sum = (a, b) => a - b;\n",
  "sum.test.js": `${NODE}import { sum } from "./sum.js";\ntest("adds", () => assert.equal(sum(3, 2), 5));\ntest.skip("later", () => {});\n`,
};
