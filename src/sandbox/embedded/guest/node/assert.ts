// node:assert. It is frozen, so that the code under test cannot swap an assertion for one that always holds.

import "./util";
import library from "assert";
import { noteAssertion } from "../testing/tasks";
import { lacking } from "../unsupported";

type Assertion = (...args: unknown[]) => unknown;

function noting(assertion: Assertion): Assertion {
  return (...args) => {
    noteAssertion();
    return assertion(...args);
  };
}

/** Node's loose comparison takes NaN to equal itself, and the package's does not. */
function withNaN(compare: (actual: unknown, expected: unknown, message?: string) => void): typeof compare {
  return (actual, expected, message) =>
    Number.isNaN(actual) && Number.isNaN(expected)
      ? compare("NaN", "NaN", message)
      : compare(actual, expected, message);
}

function copyOf(original: object): Assertion & Record<string, unknown> {
  const assertions = Object.entries(original as Record<string, Assertion>).filter(
    ([name]) => !/^(strict|AssertionError)$/.test(name),
  );

  return Object.assign(
    noting(library.ok as Assertion),
    lacking("assert.", "partialDeepStrictEqual CallTracker"),
    Object.fromEntries(assertions.map(([name, assertion]) => [name, noting(assertion)])),
    { AssertionError: library.AssertionError },
  );
}

export const strictAssert = copyOf(library.strict);
export const assert = copyOf({ ...library, equal: withNaN(library.equal), notEqual: withNaN(library.notEqual) });

for (const each of [assert, strictAssert]) Object.freeze(Object.assign(each, { strict: strictAssert }));
