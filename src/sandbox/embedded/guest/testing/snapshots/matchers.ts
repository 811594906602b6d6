// The snapshot matchers. They compare as Vitest and Jest do in CI, where a missing snapshot is a failure.

import { equals, iterableEquality, subsetEquality, wrapAssertion } from "@vitest/expect";
import * as chai from "chai";
import posix from "path-browserify";
import { host } from "../../host";
import { Mismatch } from "../failure";
import { fail } from "../steps";
import { root, run } from "../tasks";
import { serialize, unindented, withMatchers, withUnixNewlines } from "./format";
import { currentStyle, nextKey, readSnapshot, store } from "./store";

type Matcher = (this: Chai.Assertion, ...args: unknown[]) => unknown;

interface Comparison {
  received: unknown;
  properties?: unknown;
  hint?: unknown;
  /** Set for an inline snapshot, even if it has no text yet. */
  inline?: { text: unknown };
}

const NEVER_WRITTEN = "None is written here, as in CI. Run the tests with the real runner to write it.";

const { flag } = chai.util as { flag: (assertion: object, name: string) => unknown };
/** What the inline snapshot on each line was last given. */
const seenInline = new Map<string, string>();

const MATCHERS: Record<string, Matcher> = {
  toMatchSnapshot(first, second) {
    const [properties, hint] = typeof first === "string" ? [undefined, first] : [first, second];
    compare(this, { received: flag(this, "object"), properties, hint });
  },

  toMatchInlineSnapshot(...args) {
    const [properties, text, hint] = typeof args[0] === "string" ? [undefined, ...args] : args;
    compare(this, { received: flag(this, "object"), properties, hint, inline: { text } });
  },

  toThrowErrorMatchingSnapshot(hint) {
    compare(this, { received: thrownBy(this), hint });
  },

  toThrowErrorMatchingInlineSnapshot(text, hint) {
    compare(this, { received: thrownBy(this), hint, inline: { text } });
  },

  toMatchFileSnapshot(file, hint) {
    if (run.runner === "jest") throw new TypeError("Jest has no toMatchFileSnapshot.");

    const key = keyFor(this, hint);
    const outcome = new Promise<void>((resolve) => resolve(compareWithFile(flag(this, "object"), String(file), key)));
    return counted(outcome);
  },
};

export function addSnapshotMatchers(): void {
  for (const [name, matcher] of Object.entries(MATCHERS))
    chai.util.addMethod(chai.Assertion.prototype, name, wrapAssertion(chai.util, name, matcher as never));
}

function keyFor(assertion: Chai.Assertion, hint: unknown): string {
  const style = currentStyle();
  if (flag(assertion, "negate")) throw new Error('A snapshot matcher cannot be used with "not".');
  if (!run.test && style.runner === "vitest") throw new Error("A snapshot matcher cannot be used outside a test.");

  return nextKey(style.nameOf(run.test ?? root, typeof hint === "string" ? hint : undefined));
}

function compare(assertion: Chai.Assertion, comparison: Comparison): void {
  const { received, properties, hint, inline } = comparison;
  const style = currentStyle();
  const key = keyFor(assertion, hint);
  const stored = inline ? inlineText(inline.text) : readSnapshot(key);

  if (properties !== undefined && !hasProperties(received, properties)) {
    const message = `Snapshot \`${key}\` mismatched in its properties`;
    return refuse(new Mismatch(message, serialize(properties, false), serialize(received, false)));
  }

  const text = serialize(properties === undefined ? received : withMatchers(received, properties), style.isOldFormat);
  if (inline && style.runner === "vitest") checkOneValueAtPlace(text);

  if (stored === undefined) {
    const place = inline ? "The inline snapshot is empty" : `There is no snapshot \`${key}\` in ${store.fileName}`;
    refuse(new Error(`${place}. ${NEVER_WRITTEN}`));
  } else if (!style.matches(stored, text)) {
    refuse(new Mismatch(`Snapshot \`${key}\` mismatched`, stored.replace(/^\n(.*)\n$/s, "$1"), text));
  }
}

function inlineText(text: unknown): string | undefined {
  if (text !== undefined && typeof text !== "string") throw new TypeError("An inline snapshot must be a string.");
  return text && unindented(text);
}

function hasProperties(received: unknown, properties: unknown): boolean {
  if (typeof properties !== "object" || !properties) throw new TypeError("A snapshot's properties must be an object.");
  if (typeof received !== "object" || !received) throw new TypeError("Only an object can have properties to match.");

  return equals(received, properties, [iterableEquality, subsetEquality]);
}

/** Jest fails the test and lets it go on, so no `catch` sees the failure. */
function refuse(error: Error): void {
  if (currentStyle().runner === "vitest" || !run.test || run.test.fails) throw error;
  fail(run.test, error);
}

/** Vitest refuses one inline snapshot that is given different values. Frames have no columns, so the line must tell. */
function checkOneValueAtPlace(text: string): void {
  const [place = "", path = "", line] = /\((\/.+):(\d+)\)$/m.exec(String(new Error().stack)) ?? [];
  const earlier = seenInline.get(place);
  seenInline.set(place, text);
  if (!place || earlier === undefined || earlier === text) return;

  const code = host.readText(path).split("\n")[Number(line) - 1] ?? "";
  if (code.split("InlineSnapshot").length <= 2)
    throw new Mismatch("One inline snapshot cannot be given different values", earlier, text);
}

function thrownBy(assertion: Chai.Assertion): unknown {
  const subject = flag(assertion, "object");
  const style = currentStyle();

  if (typeof subject !== "function") {
    if (flag(assertion, "promise")) return style.ofError(subject);
    throw new TypeError(`Expected a function, but received ${typeof subject}.`);
  }

  try {
    (subject as () => void)();
  } catch (error) {
    return style.ofError(error);
  }
  throw new Error("The function was expected to throw, but it did not.");
}

function compareWithFile(received: unknown, file: string, key: string): void {
  const path = posix.resolve(posix.dirname(store.testPath), file);
  if (!host.stat(path)) throw new Error(`There is no snapshot file ${file}. ${NEVER_WRITTEN}`);

  const text = typeof received === "string" ? received : serialize(received, false);
  const content = host.readText(path);
  const stored = content.includes("\r\n") && !text.includes("\r\n") ? withUnixNewlines(content) : content;

  readSnapshot(key);
  if (stored !== text) throw new Mismatch(`Snapshot \`${key}\` mismatched ${file}`, stored, text);
}

/** A comparison that nobody awaits still counts. */
function counted(outcome: Promise<void>): PromiseLike<void> {
  let isAwaited = false;
  outcome.catch(() => {});
  run.test?.checks.push({ run: () => isAwaited || outcome });

  const awaited = (): Promise<void> => {
    isAwaited = true;
    return outcome;
  };
  const promise: Pick<Promise<void>, "then" | "catch" | "finally"> = {
    then: (...handlers) => awaited().then(...handlers),
    catch: (handler) => awaited().catch(handler),
    finally: (handler) => awaited().finally(handler),
  };
  return promise;
}
