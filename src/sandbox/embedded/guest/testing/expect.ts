// `expect`, with Vitest's matchers, tied to the running test.

import { ASYMMETRIC_MATCHERS_OBJECT, addCustomEqualityTesters, customMatchers, GLOBAL_EXPECT } from "@vitest/expect";
import { getState, JestAsymmetricMatchers, JestChaiExpect, JestExtend, setState } from "@vitest/expect";
import type { ExpectStatic } from "@vitest/expect";
import * as chai from "chai";
import { lacking } from "../unsupported";
import { watch } from "./integrity";
import { addSerializer } from "./snapshots/format";
import { addSnapshotMatchers } from "./snapshots/matchers";
import { fail } from "./steps";
import { dialect, noteAssertion, run, type Task } from "./tasks";

/** The matchers write `promises` and `result` themselves. */
interface Ledger {
  calls: number;
  promises?: Promise<unknown>[];
  result?: { errors?: object[] };
}

type Matcher = (this: unknown, ...args: unknown[]) => unknown;

const ledgers = new WeakMap<Task, Ledger>();

function ledgerOf(test: Task): Ledger {
  const known = ledgers.get(test);
  if (known) return known;

  const ledger: Ledger = { calls: 0 };
  ledgers.set(test, ledger);
  test.checks.push({
    async run() {
      // A `.rejects` or `.resolves` that nobody awaited still counts.
      await Promise.all(ledger.promises ?? []);
      for (const soft of ledger.result?.errors ?? []) fail(test, Object.assign(new Error(), soft));
    },
  });

  return ledger;
}

function assertThat(value: unknown, message?: string): Chai.Assertion {
  noteAssertion();
  const assertion = chai.expect(value, message);

  if (run.test) {
    const ledger = ledgerOf(run.test);
    ledger.calls += 1;
    chai.util.flag(assertion, "vitest-test", ledger);
  }

  return assertion;
}

function expectCalls(wanted: string, isMet: (calls: number) => boolean): void {
  if (!run.test) return;

  const ledger = ledgerOf(run.test);
  const error = new Error();
  run.test.checks.push({
    run() {
      if (!isMet(ledger.calls))
        throw Object.assign(error, { message: `Expected ${wanted} assertions, but ${ledger.calls} ran.` });
    },
  });
}

/** Jest's `toThrow(error)` compares messages alone, where Vitest compares the whole error. */
function byMessage(original: Matcher): Matcher {
  return function (expected, ...rest) {
    if (dialect.isVitest || run.runner === "vitest" || !(expected instanceof Error))
      return original.call(this, expected, ...rest);
    return original.call(this, new RegExp(`^${expected.message.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}$`));
  };
}

for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin);
for (const name of ["toThrow", "toThrowError"]) chai.util.overwriteMethod(chai.Assertion.prototype, name, byMessage);
addSnapshotMatchers();

export const expect = assertThat as unknown as ExpectStatic;

Object.assign(expect, chai.expect, Reflect.get(globalThis, ASYMMETRIC_MATCHERS_OBJECT), {
  ...lacking("expect.", "poll"),
  addSnapshotSerializer: addSerializer,
  getState: () => getState(expect),
  setState: (state: object) => setState(state, expect),
  extend: (matchers: object) =>
    void (Reflect.get(chai.expect, "extend") as Matcher).call(chai.expect, expect, matchers),
  addEqualityTesters: addCustomEqualityTesters,
  assertions: (count: number) => expectCalls(String(count), (calls) => calls === count),
  hasAssertions: () => expectCalls("some", (calls) => calls > 0),
  unreachable: (message = "Expected this not to be reached.") => chai.assert.fail(message),
  soft(value: unknown, message?: string) {
    const assertion = assertThat(value, message);
    chai.util.flag(assertion, "soft", true);
    return assertion;
  },
});

Reflect.set(globalThis, GLOBAL_EXPECT, expect);
setState({ assertionCalls: 0 }, expect);
expect.extend(customMatchers);

/** Under Mocha and Node, Chai has none of the matchers that Vitest adds to it. */
export function guardMatchers(): void {
  const { prototype } = chai.Assertion;
  const added = Object.getOwnPropertyNames(prototype).filter((name) => /^(to[A-Z]|resolves$|rejects$)/.test(name));
  if (/^(mocha|node|script)$/.test(run.runner)) for (const name of added) Reflect.deleteProperty(prototype, name);

  watch("The matcher ", prototype);
}

watch("chai.assert.", chai.assert);
