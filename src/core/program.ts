// The port behind which a user's own loop runs. A program is moved on one step at a time, and between steps it is
// still: it is told the time and how its calls ended, and says what it calls next.

import type { Deadline } from "./deadline";
import type { Json } from "./json";
import type { Problem } from "./problem";

/** Something that the program called. `line` is where, in the user's code. */
export interface ProgramCall {
  id: number;
  name: "model" | "tool" | "nextMessage" | "plan" | "note" | "log";
  /**
   * Its arguments, as the text of a JSON array. For "model" they are the request and three numbers, which say what is
   * left off its start: the last request's messages up to the first, and then those from the second up to the third.
   */
  args: string;
  line?: number;
}

/** How a call ended. With an `error`, the program's promise rejects. */
export interface Settlement {
  id: number;
  value?: Json;
  error?: string;
}

export interface ProgramInput {
  /** New values for the names that the program is given. */
  given: Record<string, Json | undefined>;
  settled: Settlement[];
}

export type ProgramEnding =
  | { kind: "returned"; value?: Json }
  /** `call` is the id of the call whose error it did not catch, if that is what it threw. */
  | { kind: "threw"; problem: Problem; call?: number }
  /** A limit, a cancel or a crash ended it. Unlike a throw, that might not happen again. */
  | { kind: "halted"; problem: Problem };

export interface ProgramStep {
  calls: ProgramCall[];
  ending?: ProgramEnding;
}

/** A program in its sandbox. The same seed, times and inputs always give the same steps. */
export interface Program {
  /** Runs it until it waits again. `now` is what its clock reads. It never rejects. */
  step(input: ProgramInput, now: number, deadline: Deadline): Promise<ProgramStep>;
  close(): void;
}

/** A program as a loop sees it. Its clock, its random numbers and any halt come from the journal. */
export interface JournalledProgram {
  step(input: ProgramInput): Promise<ProgramStep>;
  close(): void;
}
