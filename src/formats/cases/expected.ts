// Joins a scenario and a case, and reviews a table of cases before anything runs. The page loads this, so it has no parser.

import { blankChecks } from "../../core/blank-checks";
import { columnsOf, isReserved, namesWantedBy, varsOf, type Case } from "../../core/cases";
import { nearest } from "../../core/nearest";
import { fillPattern, patternFlaw } from "../../core/patterns";
import { ProblemError, type Problem } from "../../core/problem";
import type { Scenario } from "../../core/scenario";
import { fillText, namesIn, variablesOf, type Vars } from "../../core/variables";
import { withAssertion } from "./assertion-checks";
import { isExpectation, readAssertion, type Assertion, type Place } from "./assertions";
import { listed, problem } from "./problems";

type PlacedAssertion = Assertion & { place: Place };

/** A case with its checks read. `row` counts from 1. */
interface ReadCase {
  row: number;
  values: Case;
  assertions: PlacedAssertion[];
}

const MOST_COLUMNS_LISTED = 30;

/** The scenario as it runs for one case. It throws for an `__expected` cell that `reviewCases` would refuse. */
export function withCase(scenario: Scenario, row: Case): Scenario {
  return joined(scenario, row, assertionsOf(row, 1));
}

function joined(scenario: Scenario, row: Case, assertions: readonly Assertion[]): Scenario & { vars: Vars } {
  const vars = { ...scenario.vars, ...varsOf(row, [...namesWantedBy(scenario), ...namesReadBy(assertions)]) };
  if (assertions.length === 0) return { ...scenario, vars };

  const expect = assertions.reduce((sofar, each) => withAssertion(sofar, each, vars), scenario.expect ?? {});
  return { ...scenario, vars, expect };
}

/** Throws for what would stop a run or make its verdict meaningless, and gives notices of the rest. */
export function reviewCases(scenarios: Scenario[], cases: Case[]): Problem[] {
  if (cases.length === 0) throw new ProblemError(problem("cases_none"));

  const columns = columnsOf(cases);
  const read = cases.map((values, index) => ({ row: index + 1, values, assertions: assertionsOf(values, index + 1) }));
  const notices = [
    ...columns.flatMap(columnNotices),
    ...scenarios.flatMap((each) => review(each, read, columns)),
    ...unusedNotices(scenarios, read, columns),
  ];

  // The variants of one scenario mostly earn the same notices.
  return [...new Map(notices.map((notice) => [notice.message, notice])).values()];
}

function assertionsOf(values: Case, row: number): PlacedAssertion[] {
  return Object.entries(values).flatMap(([column, cell]) => {
    const assertion = isExpectation(column) && readAssertion(cell, { row, column });
    return assertion ? [{ ...assertion, place: { row, column } }] : [];
  });
}

/** Both `{{name}}` and, in code, `context.vars.name`. */
function namesReadBy(assertions: readonly Assertion[]): string[] {
  return assertions.flatMap(({ kind, values }) =>
    kind === "javascript" ? namesWantedBy({ task: "", expect: { code: values } }) : namesIn(values),
  );
}

function review(scenario: Scenario, cases: readonly ReadCase[], columns: readonly string[]): Problem[] {
  const wanted = namesWantedBy(scenario);
  const needed = variablesOf(scenario);
  const blanks = new Map<string, Set<number>>();
  const unknown = new Set<string>();

  for (const each of cases) {
    const { row, values, assertions } = each;
    const names = [...wanted, ...namesReadBy(assertions)];
    const { vars, expect = {} } = joined(scenario, values, assertions);
    const texts = assertions.flatMap((assertion) => (assertion.kind === "javascript" ? [] : assertion.values));

    for (const name of names) checkUnambiguous(name, values);
    for (const name of [...needed, ...namesIn(texts)]) checkPresent(name, vars, each, columns);
    checkTask(scenario.task, vars, row);
    checkPatterns(scenario, vars, each);

    for (const name of names) if (!Object.hasOwn(vars, name)) unknown.add(name);
    for (const { name } of blankChecks(expect, vars)) blanks.set(name, (blanks.get(name) ?? new Set()).add(row));
  }

  return [
    ...[...unknown]
      .filter((name) => !hasColumn(columns, name))
      .map((name) => problem("cases_code_column_missing", { name })),
    ...Array.from(blanks, ([name, rows]) => problem("cases_check_blank", { name, rows: listed([...rows]) })),
  ];
}

/** A scenario's own `vars` stand in for a column that is missing, and so for one that is misnamed. */
function unusedNotices(scenarios: Scenario[], cases: readonly ReadCase[], columns: readonly string[]): Problem[] {
  const wanted = [...scenarios.flatMap(namesWantedBy), ...cases.flatMap(({ assertions }) => namesReadBy(assertions))];
  const used = new Set(wanted.map((name) => name.toLowerCase()));
  const variables = columns.filter((column) => !isReserved(column));
  const unused = variables.filter((column) => !used.has(column.toLowerCase()));

  const defaulted = scenarios.flatMap(variablesOf).filter((name) => !hasColumn(columns, name));
  const isAllUnused = unused.length > 0 && unused.length === variables.length;

  return [
    ...defaulted.flatMap((name) => {
      const guess = nearest(name, unused);
      return guess ? [problem("cases_default_used", { name, guess })] : [];
    }),
    ...(isAllUnused ? [problem("cases_columns_unused", { example: `{{${unused[0]}}}` })] : []),
  ];
}

function lookalikes(columns: readonly string[], name: string): string[] {
  return columns.filter((column) => !isReserved(column) && column.toLowerCase() === name.toLowerCase());
}

function hasColumn(columns: readonly string[], name: string): boolean {
  return lookalikes(columns, name).length > 0;
}

function checkUnambiguous(name: string, values: Case): void {
  const [first, second] = Object.hasOwn(values, name) ? [] : lookalikes(Object.keys(values), name);
  if (first && second) throw new ProblemError(problem("cases_column_unclear", { name, first, second }));
}

function checkPresent(name: string, vars: Vars, { row, values }: ReadCase, all: readonly string[]): void {
  if (Object.hasOwn(vars, name)) return;

  const list = (names: readonly string[]): string =>
    listed(
      names.map((each) => `"${each}"`),
      MOST_COLUMNS_LISTED,
    );
  if (hasColumn(all, name))
    throw new ProblemError(problem("cases_value_missing", { row, name, columns: list(Object.keys(values)) }));

  const columns = list(all);
  const guess = nearest(
    name,
    all.filter((column) => !isReserved(column)),
  );
  throw new ProblemError(
    guess
      ? problem("cases_column_misspelt", { name, guess, columns })
      : problem("cases_column_missing", { name, columns }),
  );
}

function checkTask(task: string, vars: Vars, row: number): void {
  const [name] = namesIn(task);
  if (name && !fillText(task, vars).trim()) throw new ProblemError(problem("cases_task_empty", { row, name }));
}

function checkPatterns({ expect }: Scenario, vars: Vars, { row, assertions }: ReadCase): void {
  for (const pattern of [expect?.answerMatches ?? []].flat())
    checkPattern(fillPattern(pattern, vars), { row, column: "answerMatches" });

  for (const { kind, values, place } of assertions)
    if (kind === "regex") checkPattern(fillText(values.join(""), vars), place);
}

function checkPattern(pattern: string, place: Place): void {
  const reason = patternFlaw(pattern);
  if (reason) throw new ProblemError(problem("cases_pattern_invalid", { ...place, reason }));
}

function columnNotices(name: string): Problem[] {
  if (isReserved(name)) return isExpectation(name) ? [] : [problem("cases_column_ignored", { name })];
  return isExpectation(`_${name}`) ? [problem("cases_column_underscore", { name })] : [];
}
