// The test frameworks that a file may import, and the globals that it may use without importing.

import * as chai from "chai";

import { lacking } from "../unsupported";
import { describeIt } from "./describe-it";
import { dialect, expect } from "./expect";
import { nodeTest } from "./node-test";
import { run } from "./tasks";
import { vi } from "./vi";

const globals = Object.freeze({ ...describeIt("callback"), expect, jest: vi, vi });

/** Types are checked by the compiler, so at run time these hold whatever they are asked, as in Vitest. */
const typeAssertion: unknown = new Proxy(() => {}, { get: () => typeAssertion, apply: () => typeAssertion });

const vitest = Object.freeze({
  ...describeIt("context"),
  ...lacking("Vitest's ", "bench inject onTestFailed"),
  expect,
  vi,
  vitest: vi,
  chai,
  assert: chai.assert,
  expectTypeOf: () => typeAssertion,
  assertType: () => {},
});

const MODULES = new Map<string, unknown>([
  ["node:test", nodeTest],
  ["vitest", vitest],
  ["@jest/globals", globals],
  ["mocha", globals],
  ["chai", Object.freeze({ ...chai })],
]);

export function testModule(specifier: string): unknown {
  dialect.isVitest ||= specifier === "vitest";
  return MODULES.get(specifier);
}

export function installTestGlobals(): void {
  for (const [name, original] of Object.entries(globals)) {
    let value: unknown = original;
    const isGuarded = /^(expect|test|it|describe)$/.test(name);

    Object.defineProperty(globalThis, name, {
      get: () => value,
      set(replacement: unknown) {
        // Mocha projects often make Chai's `expect` a global.
        const isGenuine = [original, chai.expect, nodeTest, nodeTest.describe].includes(replacement as never);
        if (isGuarded && !isGenuine) run.reporter?.tampered(name);
        value = replacement;
      },
    });
  }
}
