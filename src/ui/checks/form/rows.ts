// A scenario's checks as the rows of a form. A row can hold what a scenario cannot, such as half-typed JSON.

import type { Expectations, ExpectedCall } from "../../../core/expectations";
import { pretty, type Json } from "../../../core/json";
import type { Scenario, UserEntry } from "../../../core/scenario";
import type { StopReason } from "../../../core/stop";

export const TEXT_LISTS = ["answerContains", "answerLacks", "answerMatches", "code", "rubric"] as const;
export const BUDGETS = ["maxSteps", "maxToolCalls", "maxTokens"] as const;

const FIRST_TURNS = 4;

/** `value` is from the last time that the text could be read. */
export interface JsonDraft {
  text: string;
  value?: Json;
}

export interface CallDraft {
  tool: string;
  args: JsonDraft;
  ok?: boolean;
  outputContains: string[];
}

export type ExpectedFile = NonNullable<Expectations["files"]>[string];

export type Row =
  | { kind: (typeof TEXT_LISTS)[number] | "answerEquals"; text: string }
  // `answerEquals: ""` has a row of its own, so that a box which was left empty is never taken for it.
  | { kind: "answerEmpty" }
  | { kind: "answerJson" | "output"; json: JsonDraft }
  | { kind: "called" | "notCalled"; call: CallDraft }
  | { kind: "calledInOrder"; calls: CallDraft[] }
  | { kind: (typeof BUDGETS)[number]; most?: number }
  | { kind: "stopReason"; reason: StopReason }
  | { kind: "testsPass"; pass: boolean }
  | { kind: "files"; path: string; expected: ExpectedFile }
  // `after` counts the user's other entries that come before it.
  | { kind: "simulate"; entry: UserEntry; after: number };

export type Kind = Row["kind"];
export type RowOf<Wanted extends Kind> = Row & { kind: Wanted };

export function rowsOf({ expect = {}, output, user = [] }: Scenario): Row[] {
  const { answerEquals, answerJson, called = [], notCalled = [], calledInOrder = [], files = {} } = expect;

  return [
    ...rowFor(answerEquals, (text) => (text ? { kind: "answerEquals", text } : { kind: "answerEmpty" })),
    ...TEXT_LISTS.flatMap((kind) => listOf(expect[kind]).map((text): Row => ({ kind, text }))),
    ...rowFor(answerJson, (value) => ({ kind: "answerJson", json: jsonDraft(value) })),
    ...rowFor(output, ({ schema }) => ({ kind: "output", json: jsonDraft(schema) })),
    ...called.map((call): Row => ({ kind: "called", call: callDraft(call) })),
    ...notCalled.map((call): Row => ({ kind: "notCalled", call: callDraft(call) })),
    ...rowFor(calledInOrder[0], () => ({ kind: "calledInOrder", calls: calledInOrder.map(callDraft) })),
    ...Object.entries(files).map(([path, expected]): Row => ({ kind: "files", path, expected })),
    ...rowFor(expect.testsPass, (pass) => ({ kind: "testsPass", pass })),
    ...rowFor(expect.stopReason, (reason) => ({ kind: "stopReason", reason })),
    ...BUDGETS.flatMap((kind) => rowFor(expect[kind], (most) => ({ kind, most }))),
    ...user.flatMap((entry, at) =>
      rowFor(entry.simulate, () => ({ kind: "simulate", entry, after: scriptedEntries(user.slice(0, at)).length })),
    ),
  ];
}

export function newRow(kind: Kind, { user = [] }: Scenario): Row {
  switch (kind) {
    case "answerEmpty":
      return { kind };
    case "answerJson":
    case "output":
      return { kind, json: jsonDraft(undefined) };
    case "called":
    case "notCalled":
      return { kind, call: callDraft("") };
    case "calledInOrder":
      return { kind, calls: ["", ""].map(callDraft) };
    case "maxSteps":
    case "maxToolCalls":
    case "maxTokens":
      return { kind };
    case "stopReason":
      return { kind, reason: "final_answer" };
    case "testsPass":
      return { kind, pass: true };
    case "files":
      return { kind, path: "", expected: {} };
    case "simulate":
      return { kind, entry: { simulate: "", turns: FIRST_TURNS }, after: scriptedEntries(user).length };
    default:
      return { kind, text: "" };
  }
}

/** False for a kind of which a scenario has room for one, and has it. */
export function canAdd(kind: Kind, rows: readonly Row[]): boolean {
  const repeatable: Kind[] = [...TEXT_LISTS, "called", "notCalled", "files"];
  const fieldOf = (each: Kind): Kind => (each === "answerEmpty" ? "answerEquals" : each);

  return repeatable.includes(kind) || !rows.some((row) => fieldOf(row.kind) === fieldOf(kind));
}

export function callDraft(expected: ExpectedCall): CallDraft {
  const { tool, args, ok, outputContains } = typeof expected === "string" ? { tool: expected } : expected;
  return { tool, args: jsonDraft(args), ok, outputContains: listOf(outputContains) };
}

export function scriptedEntries(user: readonly UserEntry[]): UserEntry[] {
  return user.filter(({ simulate }) => simulate === undefined);
}

export function listOf(texts: string | string[] = []): string[] {
  return [texts].flat();
}

function jsonDraft(value: Json | undefined): JsonDraft {
  return { text: value === undefined ? "" : pretty(value), value };
}

function rowFor<Value>(value: Value | undefined, make: (value: Value) => Row): Row[] {
  return value === undefined ? [] : [make(value)];
}
