// The library's types. Every later release keeps what they promise.

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** The fields of a scenario file. They are checked when it is run, and a mistake is refused with its field's name. */
export interface Scenario {
  task: string;
  [field: string]: unknown;
}

export interface Problem {
  code: string;
  message: string;
}

/** How a run met one of the things that its scenario expects. */
export interface Check {
  /** The field of `expect` that asks for it. */
  kind: string;
  subject: string;
  outcome: "passed" | "failed" | "unjudged";
  /** Why it did not pass. */
  problem?: Problem;
}

/** What `loopglass run --json` prints. */
export interface Report {
  status: "completed" | "waiting" | "blocked" | "cancelled" | "failed" | "unfinished";
  stopReason: string | null;
  answer: string | null;
  /** Why it did not complete. */
  problem?: Problem;
  /** What the stop reason does not say. */
  warnings: Problem[];
  checks: Check[];
  steps: number;
  modelCalls: number;
  /** `output` is what the model read. */
  toolCalls: { name: string; args: Json; ok: boolean; output: string }[];
  tokens: { input: number; output: number; estimated: boolean };
  files: Record<string, string | { base64: string }>;
}

export interface MockOptions {
  /** In a replay, text that matches one of these is not compared. A string is read as a regular expression. */
  ignore?: (RegExp | string)[];
  /** Tokens a second. Without it, each reply is sent at once. */
  pace?: number;
}

export interface Mock {
  /** The address of its API, on loopback. It ends in /v1. */
  readonly url: string;
  /** The body of each model request that the agent has sent, in order. */
  readonly requests: readonly { [field: string]: Json }[];
  /** Rejects, saying why, unless the script or the recording has been used up and `expect` holds. */
  verify(): Promise<void>;
  close(): Promise<void>;
}

/**
 * Runs a scenario with its own script as the model. It is a file's path, a bundled scenario's name, or an object.
 * A run that fails still resolves, to a report that says so. A scenario that cannot be read rejects.
 */
export function run(scenario: string | Scenario): Promise<Report>;

/** Starts a model server for your own agent. It answers from a scenario, given as for `run`, or from a run file. */
export function mock(source: string | Partial<Scenario>, options?: MockOptions): Promise<Mock>;
