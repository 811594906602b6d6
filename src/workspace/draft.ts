// A scenario that is being worked on, and the edits to it. An edit names only what it changes, so that the page and the
// database apply the same one, and the edits of two tabs merge.

import type { FileChange, Tree } from "../core/files";
import { sameJson } from "../core/json";
import type { Scenario } from "../core/scenario";
import { differences, withChanges } from "./file-maps";

/** What is kept of the way that a scenario came in. */
export interface Origin {
  /** The text that it was last read from, for its comments. */
  yaml?: string;
  /** The changes that turn its files back into those that were imported. */
  reverts?: FileChange[];
}

export interface Draft extends Origin {
  scenario: Scenario;
}

export interface DraftEdit {
  /** A field that is given as undefined is removed. */
  fields?: Partial<Scenario>;
  changes?: FileChange[];
  /** The files that this edit leaves are a new import, which later patches start from. */
  isImport?: boolean;
  yaml?: string;
}

export function applyEdit(draft: Draft, edit: DraftEdit): Draft {
  const { fields, changes = [], isImport, yaml = draft.yaml } = edit;
  const kept = Object.entries({ ...draft.scenario, ...fields }).filter(([, value]) => value !== undefined);
  const scenario = Object.fromEntries(kept) as Scenario;
  if (!touchesFiles(edit)) return { ...draft, scenario, yaml };

  const imported = withChanges(filesOf(draft.scenario), draft.reverts ?? []);
  const edited = withChanges(filesOf(scenario), changes);
  if (changes.length > 0) scenario.files = Object.fromEntries(edited);

  return { scenario, yaml, reverts: isImport ? [] : differences(edited, imported) };
}

function filesOf({ files = {} }: Scenario): Tree["files"] {
  return new Map(Object.entries(files));
}

export function touchesFiles({ fields = {}, changes }: DraftEdit): boolean {
  return "files" in fields || changes !== undefined;
}

/** Names only the fields and the files that differ, so that another tab's edits to the others stay. */
export function editBetween(before: Scenario, after: Scenario): DraftEdit {
  const differing = fieldsBetween(before, after);
  const { files, ...fields } = differing;

  return files ? { fields, changes: differences(filesOf(before), filesOf(after)) } : { fields: differing };
}

/** The fields of an edit that turns `before` into `after`. */
export function fieldsBetween(before: Scenario, after: Scenario): Partial<Scenario> {
  const names = Object.keys({ ...before, ...after }) as (keyof Scenario)[];
  return Object.fromEntries(
    names.filter((name) => !sameJson(before[name], after[name])).map((name) => [name, after[name]]),
  );
}
