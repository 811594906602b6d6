// What the sandbox and its workers say to each other.

import type { Snapshot } from "quickjs-wasi";
import type { FileChange } from "../../core/files";
import type { Json } from "../../core/json";
import type { Problem } from "../../core/problem";
import type { ProgramInput, ProgramStep } from "../../core/program";
import type { CommandResult, TestReport } from "../../core/sandbox";

/** What a worker's VMs are made of: a stand-in for Node, or the little that a user's own loop needs. */
export type GuestKind = "node" | "loop";

/** Moves on the worker's loop. With `start`, a new one takes its place first. */
export interface StepJob {
  kind: "step";
  start?: { code: string; seed: number[] };
  input: ProgramInput;
  now: number;
}

export type Job =
  | StepJob
  | { kind: "code"; body: string; scope: Record<string, Json> }
  | { kind: "tests"; files?: string[] }
  | { kind: "shell"; command: string; cwd: string };

export interface Results {
  step: ProgramStep;
  code: Json | undefined;
  tests: TestReport;
  shell: CommandResult;
}

/** A VM with the guest code loaded. The first worker makes it and later ones are given it. */
export interface Image {
  snapshot: Snapshot;
  guestToken: number;
}

export type Request =
  | { type: "boot"; guest: GuestKind; image?: Image }
  /** `changes` bring the worker's copy of the files up to date. */
  | { type: "run"; job: Job; changes: FileChange[]; timeoutMs: number };

export type Reply =
  | { type: "ready"; image?: Image }
  | { type: "progress"; text: string }
  | { type: "done"; result: Results[Job["kind"]] }
  | { type: "failed"; problem: Problem };

export interface Thread {
  post(request: Request): void;
  terminate(): void;
}

/** Starts a worker. It must not keep a Node process alive. */
export type Spawn = (listener: { onReply(reply: Reply): void; onCrash(reason: string): void }) => Thread;
