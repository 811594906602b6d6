// The events of a journal. A run is nothing more than a list of them.

import type { FileChange } from "./files";
import type { Json, JsonObject } from "./json";
import type { AssistantMessage, ToolCall, ToolMessage, UserMessage } from "./messages";
import type { Reply, Retry } from "./model";
import type { Note } from "./notes";
import type { Problem } from "./problem";
import type { RequestRecord } from "./request-log";
import type { SandboxKind, SandboxPhase } from "./sandbox";
import type { Scenario } from "./scenario";
import type { SettingsPatch } from "./settings";
import type { HookName } from "./vocabulary";
import type { Stop } from "./stop";
import type { Question, ToolDetails } from "./tool";

/** The lane that a run starts in. Others are named after their plan step, whose id is never empty. */
export const MAIN_LANE = "";

export type Queue = "steer" | "followUp";

export interface HookOutcome {
  name: HookName;
  /** What the hook returned, if anything. */
  output?: Json;
  problem?: Problem;
  /** What the hook passed to `notify`: messages for the page alone. */
  notices?: string[];
  ms: number;
}

export interface ToolResult {
  message: ToolMessage;
  problem?: Problem;
  /** The call was refused, or its sandbox broke, so the result says nothing about the world. */
  neverRan?: true;
  details?: ToolDetails;
  changes?: FileChange[];
  terminate?: boolean;
  progress?: string[];
  /** Part of the result, as a cut between the two would run the tool twice. */
  afterHook?: HookOutcome;
  ms: number;
}

export const LACKS = ["timings", "schemas", "results", "system", "usage"] as const;

/** Marks a run that another agent made. Its requests are reconstructed. */
export interface Imported {
  format: string;
  lacks: (typeof LACKS)[number][];
}

/** What comes from outside the loop. A lane takes it in at its next event, which a replay can repeat exactly. */
export type Input =
  | {
      type: "run.started";
      scenario: Scenario;
      loopVersion: number;
      sandbox: SandboxKind;
      date: string;
      imported?: Imported;
    }
  | { type: "settings.changed"; patch: SettingsPatch }
  | { type: "files.changed"; changes: FileChange[] }
  /** After a stop, this continues the run. `entry` is its place in the scenario's `user` list, if it is scripted. */
  | { type: "input.queued"; queue: Queue; message: UserMessage; entry?: number }
  | { type: "input.withdrawn"; input: number }
  | { type: "cancel.requested" };

/** A call from a loop to its context. */
export type Effect =
  | { type: "turn.started"; inputs: number[] }
  | { type: "model.requested"; request: RequestRecord }
  /** A model call that a budget or a cancel kept from starting. */
  | { type: "model.withheld"; stop: Stop }
  | { type: "tool.called"; call: ToolCall }
  | { type: "hook.ran"; outcome: HookOutcome }
  | { type: "inbox.checked"; more: boolean }
  | { type: "note"; note: Note }
  | { type: "wave.started"; lanes: string[] }
  | { type: "run.stopped"; stop: Stop };

/** What became of an effect. */
export type Sequel =
  | ({ type: "model.retried" } & Retry)
  | ({ type: "model.replied"; ms: number; firstTokenMs?: number; wire?: JsonObject; edited?: true } & Reply)
  | { type: "model.failed"; ms: number; stop: Stop; partial?: AssistantMessage; wire?: JsonObject }
  | { type: "tool.screened"; outcome: HookOutcome }
  | { type: "approval.asked"; preview?: FileChange[] }
  | { type: "approval.answered"; approved: boolean; reason?: string }
  | { type: "question.asked"; question: Question }
  | { type: "question.answered"; answer: string }
  | { type: "phase.started"; phase: SandboxPhase }
  | { type: "phase.finished"; phase: SandboxPhase; ok: boolean }
  | ({ type: "tool.finished"; edited?: true } & ToolResult)
  /** `merged` lists the lanes whose changes were kept, in order. */
  | { type: "wave.finished"; merged: string[] };

/** Effects are keyed by lane and ordinal, since the order in which lanes take turns differs from run to run. */
export interface Keyed {
  lane: string;
  ordinal: number;
}

export interface Following {
  lane: string;
  /** The number of the effect's event. */
  of: number;
}

export type EventBody = Input | (Effect & Keyed) | (Sequel & Following);

export type JournalEvent = EventBody & {
  /** The event's place in its journal. */
  seq: number;
  /** Milliseconds of running time. The clock stands still while the run is paused or waiting. */
  at: number;
};

export type EventType = JournalEvent["type"];
export type EventOf<Type extends EventType> = Extract<JournalEvent, { type: Type }>;

/** Work in progress, shown as it happens and never journalled. */
export type LiveUpdate = { of: number; draft: AssistantMessage } | { of: number; progress: string };

export function startOf(events: readonly JournalEvent[]): EventOf<"run.started"> {
  const [first] = events;
  if (first?.type !== "run.started") throw new TypeError("A journal opens with run.started.");

  return first;
}
