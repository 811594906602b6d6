// How large a table of cases may be. docs/cases.md states the same limits.

import { MOST_TRIALS } from "../../core/experiment";
import { ProblemError } from "../../core/problem";
import { problem as formatProblem } from "../problems";
import { problem } from "./problems";

/** For a file, for pasted text, and for a workbook once it is unpacked. */
export const MOST_MEGABYTES = 20;
export const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
const MOST_COLUMNS = 200;
/** A spreadsheet may save all of its 1,048,576 rows, though most are empty. */
const MOST_LINES = 1_100_000;

export function checkBytes(count: number): void {
  if (count > MOST_BYTES) throw new ProblemError(formatProblem("document_too_large", { megabytes: MOST_MEGABYTES }));
}

export function checkLines(text: string): void {
  if (text.split("\n", MOST_LINES + 1).length > MOST_LINES)
    throw new ProblemError(problem("cases_too_long", { limit: MOST_LINES }));
}

export function checkRows(count: number): void {
  if (count > MOST_TRIALS) throw new ProblemError(problem("cases_too_many", { limit: MOST_TRIALS }));
}

export function checkColumns(count: number): void {
  if (count > MOST_COLUMNS) throw new ProblemError(problem("cases_too_wide", { limit: MOST_COLUMNS }));
}
