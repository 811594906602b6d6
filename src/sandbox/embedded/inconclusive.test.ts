// A sandbox that could not run the tests must not look like tests that failed.

import { expect, test } from "vitest";
import { isInconclusive } from "../../core/inconclusive";
import { buildReport } from "../report";
import { problem } from "./problems";
import { runTests } from "./sandbox.fixture";

const NODE = 'import test from "node:test"; import assert from "node:assert";';
const FAILING = 'test("wrong", () => assert.equal(1, 2));';
const FETCHING = 'test("fetches", () => fetch("http://127.0.0.1:1"));';

test.each([
  ["an unsupported feature", FETCHING, true],
  ["one that an assertion catches", 'test("a", () => assert.throws(() => new ReadableStream(), RangeError));', true],
  ["one in a subtest", 'test("a", (t) => t.test("b", () => new ReadableStream()));', true],
  ["an npm package", 'import "left-pad"; test("a", () => {});', true],
  ["an npm package that a test imports", 'test("a", () => import("left-pad"));', true],
  ["too little memory", 'test("a", () => { for (const all = []; ; ) all.push(new Uint8Array(1 << 24)); });', true],
  ["too little stack", 'test("a", function again() { again(); });', true],
  ["a pass", 'test("a", () => {});', false],
  ["a failure", FAILING, false],
  ["a failure beside an unsupported feature", FAILING + FETCHING, false],
  ["a file that does not load", "const = 1;", false],
])("whether %s is inconclusive", async (_name, code, expected) => {
  expect(isInconclusive(await runTests({ "a.test.js": NODE + code }))).toBe(expected);
});

test("a deadline is inconclusive", () => {
  const errors = [{ problem: problem("embedded_timeout", { ms: 1 }) }];
  expect(isInconclusive(buildReport({ tests: [], errors }))).toBe(true);
});
