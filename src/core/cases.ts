// A case: one row of a table, whose columns are a scenario's variables.

import type { Scenario } from "./scenario";
import { variablesOf, type Vars } from "./variables";

export type Case = Vars;

/** Such a column is promptfoo's: a check, or a note about the row. It is no variable. */
export function isReserved(column: string): boolean {
  return column.startsWith("__");
}

export function columnsOf(cases: readonly Case[]): string[] {
  const columns = new Set<string>();
  for (const row of cases) for (const column in row) columns.add(column);

  return [...columns];
}

/** The names that a scenario's texts, its `vars` and its code checks would read a column by. */
export function namesWantedBy(scenario: Scenario): string[] {
  const code = [scenario.expect?.code ?? []].flat().join("\n");
  const inCode = Array.from(code.matchAll(/\bvars\.(\w+)/g), ([, name = ""]) => name);

  return [...new Set([...variablesOf(scenario), ...Object.keys(scenario.vars ?? {}), ...inCode])];
}

/** A row's variables. A column whose name differs from a wanted one only in letter case goes by that name. */
export function varsOf(row: Case, wanted: readonly string[]): Vars {
  const entries = Object.entries(row).filter(([column]) => !isReserved(column));

  return Object.fromEntries(
    entries.flatMap(([column, value]) => {
      const isAlias = (name: string): boolean =>
        name === column || (!Object.hasOwn(row, name) && name.toLowerCase() === column.toLowerCase());
      const names = wanted.filter(isAlias);

      return (names.length > 0 ? names : [column]).map((name) => [name, value]);
    }),
  );
}
