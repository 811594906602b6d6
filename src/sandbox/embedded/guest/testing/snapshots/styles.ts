// Where Vitest's snapshots and Jest's differ. Each style is made for the major version that the project depends on.

import { lineage, type Task } from "../tasks";

export interface Style {
  runner: "vitest" | "jest";
  /** What a test's snapshots are stored under, before their numbers. */
  nameOf(test: Task, hint?: string): string;
  /** Whether a snapshot that a test left unread may be one that it would have read, had it run to its end. */
  mayBelongTo(test: Task, key: string): boolean;
  /** What is kept of a thrown error. */
  ofError(error: unknown): unknown;
  matches(stored: string, text: string): boolean;
  /** Why the runner would refuse a snapshot file. */
  faultIn(file: string): string | undefined;
  isOldFormat: boolean;
  /** Undefined where that depends on a version that is not known. */
  refusesObsolete: boolean | undefined;
}

const JEST_HEADER = /^\/\/ Jest Snapshot v1, (.+)$/m;
const JEST_30_GUIDE = "https://jestjs.io/docs/snapshot-testing";

function titlesOf(test: Task): string[] {
  return lineage(test)
    .slice(1)
    .map(({ name }) => name);
}

export function vitestStyle(version?: number): Style {
  const nameOf: Style["nameOf"] = (test, hint) =>
    [...titlesOf(test).slice(0, -1).filter(Boolean), test.name, ...(hint ? [hint] : [])].join(" > ");

  return {
    runner: "vitest",
    nameOf,
    // Vitest goes by the name's length alone.
    mayBelongTo: (test, key) => !test.fails && / \d+$| > /.test(key.slice(nameOf(test).length)),
    ofError: (error) => (version === 0 && error instanceof Error ? error.message : error),
    matches: (stored, text) => stored.trim() === text.trim(),
    faultIn: () => undefined,
    isOldFormat: false,
    refusesObsolete: version === undefined ? undefined : version >= 4,
  };
}

/** With no version, a file of any that is still in use is accepted. */
export function jestStyle(version?: number): Style {
  const isAtLeast = (major: number): boolean => (version ?? Infinity) >= major;

  const nameOf: Style["nameOf"] = (test, hint) => {
    const title = titlesOf(test).join(" ");
    const name = title && hint ? `${title}: ${hint}` : title;
    return isAtLeast(30) ? name.replace(/\r/g, "\\r").replace(/\n/g, "\\n") : name;
  };

  return {
    runner: "jest",
    nameOf,
    mayBelongTo: (test, key) => key.replace(/ \d+$/, "") === nameOf(test) || key.startsWith(`${nameOf(test)}: `),
    ofError: (error) => (isAtLeast(30) ? withCauses(error) : (error as Error).message),
    matches: (stored, text) => stored === (text.includes("\n") ? `\n${text}\n` : text),
    faultIn(file) {
      const [, guide] = JEST_HEADER.exec(file) ?? [];
      if (!guide) return 'it does not start with "// Jest Snapshot v1"';
      return version && version >= 30 && guide !== JEST_30_GUIDE ? "its first line has an outdated link" : undefined;
    },
    isOldFormat: !isAtLeast(29),
    refusesObsolete: true,
  };
}

function withCauses(error: unknown, seen = new Set([error])): string {
  const { message, cause } = error as Error;
  if (typeof cause === "string") return `${message}\nCause: ${cause}`;

  return cause instanceof Error && !seen.has(cause)
    ? `${message}\nCause: ${withCauses(cause, seen.add(cause))}`
    : message;
}
