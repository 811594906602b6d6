// The rows that a form shows. They follow the scenario, and hold what was typed and has no place in it yet.

import { useState } from "react";
import { canonical } from "../../../core/json";
import type { Scenario } from "../../../core/scenario";
import { useUnfinishedOf } from "../../state/unfinished";
import { changesTo, standFor } from "./fields";
import { rowsOf, type Row } from "./rows";

export type KeyedRow = Row & { key: string };

export function keyed(row: Row): KeyedRow {
  return { ...row, key: crypto.randomUUID() };
}

export function useRows(
  scenario: Scenario,
  onChange: (fields: Partial<Scenario>) => void,
  owner: string,
): [KeyedRow[], (rows: KeyedRow[]) => void] {
  const [kept, keep] = useUnfinishedOf<KeyedRow[]>("checks", owner);
  const basis = canonical([owner, scenario.expect, scenario.output, scenario.user]);

  // Typed rows stand for as long as they come to what the scenario holds. An edit from elsewhere replaces them.
  function shown(...typed: (KeyedRow[] | undefined)[]): KeyedRow[] {
    const current = typed.find((rows) => rows && standFor(rows, scenario));
    return current ?? rowsOf(scenario).map(keyed);
  }

  const [state, setState] = useState(() => ({ basis, owner, rows: shown(kept) }));
  if (state.basis !== basis)
    setState({ basis, owner, rows: shown(state.owner === owner ? state.rows : undefined, kept) });

  function setRows(rows: KeyedRow[]): void {
    const changes = changesTo(scenario, rows);

    setState({ basis, owner, rows });
    keep(() => (rows.length > 0 ? rows : undefined));
    if (Object.keys(changes).length > 0) onChange(changes);
  }

  return [state.rows, setRows];
}
