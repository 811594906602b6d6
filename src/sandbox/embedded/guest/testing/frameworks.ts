// The test frameworks that a file may import, and the globals that it may use without importing.

import * as chai from "chai";

import { isFromPackage } from "../modules";
import { lacking } from "../unsupported";
import { describeIt } from "./describe-it";
import { expect } from "./expect";
import { allowChange } from "./integrity";
import { nodeTest } from "./node-test";
import { dialect, run } from "./tasks";
import { jest, vi } from "./vi";

type Api = Readonly<Record<string, unknown>>;

function only(api: Api, names: string): Api {
  return Object.freeze(
    Object.fromEntries(`describe it beforeEach afterEach ${names}`.split(" ").map((name) => [name, api[name]])),
  );
}

/** For a project that names no runner. */
const everything = Object.freeze({ ...describeIt("jest"), expect, jest, vi });
const jestGlobals = only(everything, "test xit xtest fit xdescribe fdescribe beforeAll afterAll expect jest");
const mocha = only(describeIt("mocha"), "specify context xit xspecify xdescribe xcontext before after");

/** Types are checked by the compiler, so at run time these hold whatever they are asked, as in Vitest. */
const typeAssertion: unknown = new Proxy(() => {}, { get: () => typeAssertion, apply: () => typeAssertion });

const vitest = Object.freeze({
  ...only(describeIt("vitest"), "test suite beforeAll afterAll onTestFinished"),
  ...lacking("Vitest's ", "bench inject onTestFailed Snapshots"),
  expect,
  vi,
  vitest: vi,
  chai,
  assert: chai.assert,
  expectTypeOf: () => typeAssertion,
  assertType: () => {},
});

/** A plug-in such as chai-as-promised rewrites the matchers. That is no tampering if it comes from a package. */
function use(plugin: Chai.ChaiPlugin): unknown {
  return isFromPackage(plugin) ? allowChange(() => chai.use(plugin)) : chai.use(plugin);
}

const MODULES = new Map<string, unknown>([
  ["node:test", nodeTest],
  ["vitest", vitest],
  ["@jest/globals", jestGlobals],
  ["mocha", mocha],
  ["chai", Object.freeze({ ...chai, use })],
]);

const GLOBALS: Record<string, Api> = { vitest, mocha, jest: jestGlobals };

export function testModule(specifier: string): unknown {
  dialect.isVitest ||= specifier === "vitest";
  return MODULES.get(specifier);
}

export function installTestGlobals(): void {
  for (const [name, original] of Object.entries(GLOBALS[run.runner] ?? everything)) {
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
