// The fields of a scenario that a form's rows come to. An empty row comes to nothing, so it can never pass.

import type { Expectations, ExpectedCall } from "../../../core/expectations";
import { asObject, canonical, isObject } from "../../../core/json";
import type { Scenario, UserEntry } from "../../../core/scenario";
import {
  BUDGETS,
  listOf,
  rowsOf,
  scriptedEntries,
  TEXT_LISTS,
  type CallDraft,
  type ExpectedFile,
  type Kind,
  type Row,
  type RowOf,
} from "./rows";

type Fields = Pick<Scenario, "expect" | "output" | "user">;

export function isEmpty(row: Row): boolean {
  // A search for a space or a line break means something. Code or a rubric that holds no more does not.
  if ("text" in row) return !(row.kind === "code" || row.kind === "rubric" ? row.text.trim() : row.text);
  if ("json" in row) return row.json.value === undefined;
  if ("call" in row) return !isNamed(row.call);
  if ("calls" in row) return !row.calls.some(isNamed);
  if (row.kind === "files") return !row.path.trim();
  if (row.kind === "simulate") return !row.entry.simulate?.trim();

  return isBudget(row) && row.most === undefined;
}

function isBudget(row: Row): row is RowOf<(typeof BUDGETS)[number]> {
  return BUDGETS.some((kind) => kind === row.kind);
}

/** A scenario describes each file once, and the first row for a path is the one that counts. */
export function repeatsPath(row: Row, rows: readonly Row[]): boolean {
  return row.kind === "files" && rows.find((each) => each.kind === "files" && each.path === row.path) !== row;
}

function fieldsOf(all: readonly Row[], { user = [] }: Scenario): Fields {
  const rows = all.filter((row) => !isEmpty(row) && !repeatsPath(row, all));
  const schema = only(rows, "output")[0]?.json.value;

  return {
    expect: unlessBare(expectationsOf(rows)),
    output: isObject(schema) ? { schema } : undefined,
    user: unlessNone(withSimulated(scriptedEntries(user), only(rows, "simulate"))),
  };
}

/** Whether the rows come to what the scenario holds, however that is written. */
export function standFor(rows: readonly Row[], scenario: Scenario): boolean {
  return canonical(fieldsOf(rows, scenario)) === canonical(fieldsOf(rowsOf(scenario), scenario));
}

/** Only the fields that differ, so that an edit leaves the others to other tabs. */
export function changesTo(scenario: Scenario, rows: readonly Row[]): Fields {
  const fields = Object.entries(fieldsOf(rows, scenario));
  return Object.fromEntries(
    fields.filter(([name, value]) => canonical(value) !== canonical(scenario[name as keyof Fields])),
  );
}

function expectationsOf(rows: readonly Row[]): Expectations {
  const texts = TEXT_LISTS.map((kind) => [kind, oneOrMany(only(rows, kind).map(({ text }) => text))] as const);
  const budgets = BUDGETS.map((kind) => [kind, only(rows, kind)[0]?.most] as const);
  const files = only(rows, "files").map(({ path, expected }) => [path, fileOf(expected)] as const);

  return {
    answerEquals: only(rows, "answerEmpty")[0] ? "" : only(rows, "answerEquals")[0]?.text,
    ...Object.fromEntries(texts),
    answerJson: only(rows, "answerJson")[0]?.json.value,
    called: unlessNone(only(rows, "called").map(({ call }) => callOf(call))),
    notCalled: unlessNone(only(rows, "notCalled").map(({ call }) => callOf(call))),
    calledInOrder: only(rows, "calledInOrder")[0]?.calls.filter(isNamed).map(callOf),
    files: unlessBare(Object.fromEntries(files)),
    testsPass: only(rows, "testsPass")[0]?.pass,
    stopReason: only(rows, "stopReason")[0]?.reason,
    ...Object.fromEntries(budgets),
  };
}

function callOf({ tool: typed, args, ok, outputContains }: CallDraft): ExpectedCall {
  const tool = typed.trim();
  const details = unlessBare({
    args: args.value === undefined ? undefined : asObject(args.value),
    ok,
    outputContains: oneOrMany(outputContains),
  });

  return details ? { tool, ...details } : tool;
}

function fileOf(expected: ExpectedFile): ExpectedFile {
  if (expected === null || typeof expected === "string") return expected;
  return unlessBare({ contains: oneOrMany(listOf(expected.contains)), lacks: oneOrMany(listOf(expected.lacks)) }) ?? {};
}

function withSimulated(scripted: UserEntry[], simulated: RowOf<"simulate">[]): UserEntry[] {
  return simulated.reduceRight((user, { entry, after }) => user.toSpliced(after, 0, entry), scripted);
}

function isNamed({ tool }: CallDraft): boolean {
  return tool.trim() !== "";
}

function only<Wanted extends Kind>(rows: readonly Row[], kind: Wanted): RowOf<Wanted>[] {
  return rows.filter((row): row is RowOf<Wanted> => row.kind === kind);
}

function oneOrMany(texts: string[]): string | string[] | undefined {
  const filled = texts.filter(Boolean);
  return filled.length > 1 ? filled : filled[0];
}

function unlessNone<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

/** Leaves out the fields that are undefined, and is undefined itself if they all are. */
function unlessBare<Value extends object>(value: Value): Value | undefined {
  const given = Object.entries(value).filter(([, each]) => each !== undefined);
  return given.length > 0 ? (Object.fromEntries(given) as Value) : undefined;
}
