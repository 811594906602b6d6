// Puts whatever was thrown into words. Nothing here throws, whatever the value does when it is looked at.

import { inspect } from "node-inspect-extracted";

const INSPECTION = { depth: 8, breakLength: 80, maxArrayLength: 200, sorted: true };

/** A failed comparison of two texts, which are shown as they are. */
export class Mismatch extends Error {
  readonly areTexts = true;

  constructor(
    message: string,
    readonly expected: string,
    readonly actual: string,
  ) {
    super(message);
  }
}

function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function messageOf(error: unknown): string {
  const message = attempt(() => {
    if (!(error instanceof Error)) return typeof error === "string" ? error : `Threw ${inspect(error)}`;
    return /^(Assertion)?Error\b/.test(error.name) && error.message
      ? `${error.message}`
      : `${error.name}: ${error.message}`;
  });

  return message ?? "Threw a value that cannot be shown";
}

export function stackOf(error: unknown): string {
  return attempt(() => `${(error as Error).stack}`) ?? "";
}

/** What a failed assertion compared. */
export function valuesOf(error: unknown): { expected?: string; actual?: string } {
  const values = attempt(() => {
    const { expected, actual, showDiff, areTexts } = error as Record<string, unknown>;
    if (areTexts === true) return { expected: String(expected), actual: String(actual) };
    if (showDiff === false || (expected === undefined && actual === undefined)) return undefined;

    return { expected: inspect(expected, INSPECTION), actual: inspect(actual, INSPECTION) };
  });

  return values ?? {};
}
