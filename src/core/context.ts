// All that a loop can reach. Every answer is journalled or follows from the journal, so a loop can always be replayed.

import type { Tree } from "./files";
import type { HookOutcome } from "./hook";
import type { JsonObject } from "./json";
import type { AssistantMessage, ToolCall, ToolSpec, UserMessage } from "./messages";
import type { Note } from "./notes";
import type { Problem } from "./problem";
import type { JournalledProgram } from "./program";
import type { ModelRequest } from "./request";
import type { TestReport } from "./sandbox";
import type { Settings } from "./settings";
import type { Skills } from "./skill";
import type { Stop } from "./stop";
import type { ToolResult } from "./tool";
import type { HookName } from "./vocabulary";

export interface Setup {
  settings: Settings;
  tools: readonly ToolSpec[];
  /** What the run's answer is to follow. A loop puts it in each request whose reply may be that answer, as it stands. */
  answerSchema?: JsonObject;
}

export interface Turn extends Setup {
  /** What the user has said since the last turn. */
  inputs: UserMessage[];
}

export type ModelOutcome = { stop: Stop } | { stop?: undefined; message: AssistantMessage; truncated: boolean };

export interface BatchOptions {
  /** The reply that made the calls was cut off, so none of them runs. */
  truncated?: boolean;
  /** Gives every call this error instead of running it. */
  refuse?: Problem;
  /** The tools that the model was offered, if fewer than the turn's. */
  offered?: readonly ToolSpec[];
  /** For each call, a result that the loop has made itself. It is journalled, and nothing is checked or run. */
  given?: readonly string[];
  /** For each call, the line of a user's own loop that made it. */
  lines?: readonly (number | undefined)[];
}

export interface Batch {
  /** One for each call, in call order. */
  results: ToolResult[];
  /** Set when the batch did not fit the budget. */
  stop?: Stop;
  /** Every result asked to end the run. */
  terminate: boolean;
}

export interface WorkspaceState {
  tree: Tree;
  /** The files differ from those that the run began with. */
  changed: boolean;
  /** The latest run of all the tests, or a later failing run of some, with the tree that it ran on. */
  lastTest?: { tree: string; report: TestReport; callId: string };
  skills: Skills;
}

export interface Job {
  lane: string;
  run(context: Context): Promise<Stop>;
}

export interface JobOutcome {
  stop: Stop;
  /** Paths that an earlier lane of the wave also changed. If there are any, this lane's changes were dropped. */
  conflicts: string[];
}

export interface Context {
  readonly lane: string;
  /** Starts a turn. With `leavesInput`, what the user has said goes on waiting. */
  turn(options?: { leavesInput: boolean }): Turn;
  /** The settings and tools as they stand, for a loop that needs them between turns. */
  setup(): Setup;
  model(request: ModelRequest): Promise<ModelOutcome>;
  /**
   * Whether a trusted past goes on with a model call of this purpose. There is no answer where the work is new.
   * It is for a call that depends on the sizes of texts, which a redaction or an upgrade may since have changed.
   */
  pastAsksFor(purpose: string): boolean | undefined;
  /** Makes the calls side by side. */
  models(requests: readonly ModelRequest[]): Promise<ModelOutcome[]>;
  tools(calls: readonly ToolCall[], options?: BatchOptions): Promise<Batch>;
  /** Resolves to nothing if the user wrote no such hook. `input` is called only when the hook really runs. */
  hook(name: HookName, input: () => JsonObject): Promise<HookOutcome | undefined>;
  workspace(): WorkspaceState;
  /** For a loop that is about to finish. True if the user has said more, which the next turn will then deliver. */
  takeWaitingInput(): boolean;
  note(note: Note, line?: number): void;
  /** Starts a user's own loop in the sandbox. */
  program(code: string): JournalledProgram;
  /** Runs jobs side by side. Only the file changes of those that complete are kept. */
  lanes(jobs: readonly Job[]): Promise<JobOutcome[]>;
}
