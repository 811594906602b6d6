// The ports behind which untrusted code runs.

import type { Deadline } from "./deadline";
import type { FileChange, Tree } from "./files";
import type { Json } from "./json";
import type { Problem } from "./problem";
import type { Program } from "./program";

export const SANDBOX_KINDS = ["embedded", "webcontainer"] as const;
export type SandboxKind = (typeof SANDBOX_KINDS)[number];

export interface TestCase {
  /** With its suites, joined by " > ". */
  name: string;
  file: string;
  status: "passed" | "failed" | "skipped";
  failure?: TestFailure;
}

export interface TestFailure {
  message: string;
  expected?: string;
  actual?: string;
  file?: string;
  line?: number;
}

export interface TestReport {
  /** True only if at least one test passed, none failed and there are no errors. */
  ok: boolean;
  passed: number;
  failed: number;
  skipped: number;
  tests: TestCase[];
  /** What kept tests from running to their end: a file that did not load, an early exit, a limit. */
  errors: { problem: Problem; file?: string; line?: number }[];
  /** Ways in which this sandbox may have behaved unlike Node. */
  warnings: Problem[];
  /** What the tests printed. */
  output: string;
  /** Set when the runner is an unknown one, whose exit status is all there is to go by. It then decides `ok`. */
  exitCode?: number;
}

export interface CommandResult {
  output: string;
  exitCode: number;
  changes: FileChange[];
  /** The folder the command ended in, relative to the workspace; empty for its root. */
  cwd: string;
}

export type SandboxPhase = "boot" | "install";

export interface Preparation {
  signal: AbortSignal;
  /** Called as each slow phase starts. A sandbox that is ready reports none. */
  onPhase(phase: SandboxPhase): void;
}

/**
 * Runs a project's commands. Calls may overlap, and each sees exactly the tree that it was given.
 * A call that cannot finish (deadline, cancel, crash) rejects with a ProblemError, and the next one works.
 */
export interface Sandbox {
  readonly kind: SandboxKind;
  /** Boots and installs, under deadlines of its own, so that a tool's deadline covers only its work. */
  prepare(tree: Tree, preparation: Preparation): Promise<void>;
  runTests(tree: Tree, options: Deadline & { files?: string[] }): Promise<TestReport>;
  exec(tree: Tree, command: string, options: Deadline & { cwd?: string }): Promise<CommandResult>;
}

export interface CodeCall extends Deadline {
  /** Variables that the code can read, such as `args`. */
  scope: Record<string, Json>;
  /** Receives what the code passes to `progress(text)`. */
  onProgress?(text: string): void;
}

/** Runs a user's code, each time in a fresh realm. */
export interface CodeRunner {
  prepare(tree: Tree, preparation: Preparation): Promise<void>;
  /** Runs the body of an async function: a tool, a hook or a check. A throw rejects with a ProblemError. */
  runCode(body: string, call: CodeCall): Promise<Json | undefined>;
  /** Takes the source of a user's own loop. Nothing runs before its first step. */
  openProgram(code: string, seed: number[]): Program;
}
