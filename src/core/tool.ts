// The port behind which a tool runs.

import type { Agent } from "./agent";
import type { Deadline } from "./deadline";
import { inexactNumberIn } from "./exact-numbers";
import type { FileChange, Tree } from "./files";
import type { HookOutcome } from "./hook";
import { isObject, parseJson, type Json, type JsonObject } from "./json";
import type { ToolCall, ToolMessage, ToolSpec } from "./messages";
import { MAX_DEPTH, nestsBeyond } from "./nesting";
import type { Problem } from "./problem";
import type { Preparation, TestReport } from "./sandbox";
import type { StateChange } from "./state";

type TestDetails = { kind: "tests"; tree: string; report: TestReport; partial: boolean };

/** What the page and the guards know of a result, beside the text that the model reads. */
export type ToolDetails =
  | { kind: "file"; path: string }
  | TestDetails
  | { kind: "command"; exitCode: number }
  | { kind: "answer" }
  | { kind: "skill"; name: string; resource?: string }
  | { kind: "custom"; value: Json };

export interface ToolOutput {
  content: string;
  details?: ToolDetails;
  changes?: FileChange[];
  state?: StateChange[];
  /** Asks to end the run, which happens if the whole batch asks. */
  terminate?: boolean;
  /** For a tool that reports a failure in words of its own. */
  isError?: boolean;
}

export interface ToolResult {
  message: ToolMessage;
  problem?: Problem;
  /** The call was refused, or its sandbox broke, so the result says nothing about the world. */
  neverRan?: true;
  /** A user's own loop wrote it, and no tool ran. */
  byLoop?: true;
  details?: ToolDetails;
  changes?: FileChange[];
  /** What it changed of the state that the run's tools share. */
  state?: StateChange[];
  terminate?: boolean;
  progress?: string[];
  /** Part of the result, as a cut between the two would run the tool twice. */
  afterHook?: HookOutcome;
  ms: number;
}

export interface Question {
  text: string;
  choices?: string[];
}

export interface ToolFiles {
  tree: Tree;
  /** Paths that the model has read or written. */
  viewed: ReadonlySet<string>;
}

export interface ToolEnvironment extends ToolFiles, Deadline {
  callId: string;
  /** To be read only. A tool returns its changes. */
  state: JsonObject;
  /** The user's answer, for a tool that had a question. */
  answer?: string;
  progress(text: string): void;
}

export interface Tool extends ToolSpec {
  /** A batch that calls this tool runs in call order. Every tool that changes files must say so. */
  sequential?: boolean;
  /** Calls of such tools run one at a time, in an order that timing cannot change. */
  usesState?: boolean;
  /** For a sub-agent, whose loop the engine runs in place of `execute`. */
  agent?: Agent;
  /** Whether it holds a recorded result for this very call, whose name and arguments then need no check. */
  hasRecordOf?(call: ToolCall): boolean;
  /** What to ask the user first. The wait counts against no deadline. */
  question?(args: JsonObject): Question | undefined;
  /** The changes that a call would make, for a user who has to approve it. */
  preview?(args: JsonObject, files: ToolFiles): Promise<FileChange[]>;
  prepare?(tree: Tree, preparation: Preparation): Promise<void>;
  /** Fails with a ProblemError. Work that can take long goes to a sandbox, which keeps the deadline. */
  execute(args: JsonObject, environment: ToolEnvironment): ToolOutput | Promise<ToolOutput>;
}

/** All that a model is told of a tool. */
export function specOf({ name, description, parameters }: Tool): ToolSpec {
  return { name, description, parameters };
}

/** A call's arguments, or why they are no JSON object. Empty text means no arguments. */
export function argumentsOf(call: ToolCall): { ok: true; value: JsonObject } | { ok: false; reason: string } {
  const parsed = parseJson(call.arguments.trim() || "{}");
  if (!parsed.ok) return parsed;
  if (nestsBeyond(parsed.value, MAX_DEPTH.arguments))
    return { ok: false, reason: `nested more than ${MAX_DEPTH.arguments} levels deep` };

  return isObject(parsed.value) ? { ok: true, value: parsed.value } : { ok: false, reason: "not an object" };
}

/** For showing or saving a call: its arguments as an object, or else their text if no object says the same. */
export function exactArguments(call: ToolCall): JsonObject | string {
  const args = argumentsOf(call);
  return args.ok && !inexactNumberIn(call.arguments) ? args.value : call.arguments;
}

/** A test run that speaks for the whole project. Some of the tests passing proves nothing, but any failing does. */
export function tellingTestRun(details: ToolDetails | undefined): TestDetails | undefined {
  return details?.kind === "tests" && !(details.partial && details.report.ok) ? details : undefined;
}
