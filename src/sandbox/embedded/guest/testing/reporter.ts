// How the runner tells what happens, as it happens. Whoever listens keeps the score, out of the tests' reach.

/** The ways in which a test may have fared better here than under its real runner. */
export type Difference = "option" | "concurrency" | "subtest" | "import" | "module" | "types" | "obsolete";

export interface Reporter {
  /** `stack` shows where the test was written. */
  declared(id: number, name: string, stack: string): void;
  started(id: number): void;
  /** May come at any time, even after `finished`, and is final. */
  failed(id: number, message: string, stack: string, expected?: string, actual?: string): void;
  finished(id: number, status: "passed" | "skipped"): void;
  /** Something went wrong that belongs to no test. */
  errored(message: string, stack: string): void;
  /** `.only` kept a test from running. */
  leftOut(): void;
  /** A built-in that verdicts depend on is no longer the original. */
  tampered(name: string): void;
  /** `subject` names the option, call or file. */
  differed(difference: Difference, subject: string): void;
  /** The file has loaded, and its tests and hooks have run. */
  settled(): void;
}
