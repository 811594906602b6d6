// Turns rows of cells into cases: finds the header, and says what it passes over. CSV and workbooks share it.

import type { Case } from "../../core/cases";
import { ProblemError, type Problem } from "../../core/problem";
import { titleFrom } from "../../core/shorten";
import { isExpectation } from "./assertions";
import { listed, problem } from "./problems";

export interface CaseTable {
  cases: Case[];
  /** What was skipped, or was read in a way that the user may not expect. */
  notices: Problem[];
}

/** Readers leave out the rows that are empty. */
export interface Row {
  /** Counted from 1, as an editor or a spreadsheet shows it. */
  line: number;
  /** For a row of text that has line breaks in its cells. */
  lastLine?: number;
  cells: string[];
}

export interface Header {
  row: Row;
  /** Its place among the rows. What comes before it is a title. */
  index: number;
  /** Those of its names that are known to be wanted, in lower case. With none, only its shape speaks for it. */
  matches: string[];
}

/** The header is looked for among this many rows. */
export const OPENING_ROWS = 20;

export const isFilled = (cell: string): boolean => /\S/.test(cell);
const widthOf = ({ cells }: Row): number => cells.filter(isFilled).length;
const nameOf = (cell: string): string => cell.trim().replace(/\s+/g, " ");

export function findHeader(rows: readonly Row[], wanted: readonly string[]): Header | undefined {
  const known = new Set(wanted.map((name) => name.toLowerCase()));
  const isKnown = (name: string): boolean => known.has(name) || isExpectation(name);

  const opening = rows.slice(0, OPENING_ROWS).map((row, index) => {
    const names = new Set(row.cells.map((cell) => nameOf(cell).toLowerCase()));
    return { row, index, matches: [...names].filter(isKnown) };
  });
  const [named] = opening
    .filter((header) => isNamedHeader(header, rows))
    .sort((a, b) => b.matches.length - a.matches.length || widthOf(b.row) - widthOf(a.row));

  return named ?? shapedHeader(opening);
}

/** One name may be a value that happens to match, so it counts only if no row above could be the header. */
function isNamedHeader({ row, index, matches }: Header, rows: readonly Row[]): boolean {
  const isTitle = (above: Row): boolean => widthOf(above) === 1 || widthOf(above) < widthOf(row);
  return matches.length > 1 || (matches.length === 1 && rows.slice(0, index).every(isTitle));
}

/** A title fills one cell, or is a short note such as "Exported, 1 May" above a much wider table. */
function shapedHeader(opening: Header[]): Header | undefined {
  const later = opening.slice(Math.floor(opening.length / 2));
  const widths = later.map(({ row }) => widthOf(row)).sort((a, b) => a - b);
  const usual = widths[Math.floor(widths.length / 2)] ?? 0;

  return opening.find(({ row }) => widthOf(row) > usual / 2);
}

export function tableOf(rows: readonly Row[], { row: head, index, matches }: Header): CaseTable {
  const columns = [...namedColumns(head)];
  const wanted = columns.filter(([name]) => matches.includes(name.toLowerCase()));
  const fillsAny = ({ cells }: Row, among: typeof columns): boolean =>
    among.some(([, place]) => isFilled(cells[place] ?? ""));
  // In a single column, a value may well be the same as the column's name.
  const repeatsHeader = ({ cells }: Row): boolean =>
    columns.length > 1 && columns.every(([name, place]) => cells[place] === name);

  const below = rows.slice(index + 1);
  const body = below.filter((row) => fillsAny(row, columns) && !repeatsHeader(row));

  return {
    cases: body.map(({ cells }) => Object.fromEntries(columns.map(([name, place]) => [name, cells[place] ?? ""]))),
    notices: [
      ...titleNotices(rows.slice(0, index), head),
      ...gapNotices(rows.slice(index)),
      ...linesNotice("cases_header_skipped", below.filter(repeatsHeader)),
      ...unnamedNotices(below, head),
      ...linesNotice("cases_rows_idle", wanted.length > 0 ? body.filter((row) => !fillsAny(row, wanted)) : []),
    ],
  };
}

/** Each name, with its place in a row. */
function namedColumns({ line, cells }: Row): Map<string, number> {
  const columns = new Map<string, number>();

  for (const [place, name] of cells.map(nameOf).entries()) {
    if (columns.has(name)) throw new ProblemError(problem("cases_column_twice", { line, name }));
    if (name) columns.set(name, place);
  }

  return columns;
}

function titleNotices([first]: readonly Row[], { line }: Row): Problem[] {
  return first ? [problem("cases_title_skipped", { line, text: titleFrom(first.cells.join(" ")) })] : [];
}

function gapNotices(rows: readonly Row[]): Problem[] {
  const gaps = rows.flatMap(({ line, lastLine = line }, index) => {
    const [first, last] = [lastLine + 1, (rows[index + 1]?.line ?? 0) - 1];
    return first > last ? [] : [first === last ? first : `${first}–${last}`];
  });

  return gaps.length > 0 ? [problem("cases_empty_skipped", { lines: listed(gaps) })] : [];
}

function unnamedNotices(body: readonly Row[], head: Row): Problem[] {
  const notices = new Map<number, Problem>();

  for (const { line, cells } of body) {
    for (const [place, cell] of cells.entries()) {
      if (!isFilled(cell) || isFilled(head.cells[place] ?? "") || notices.has(place)) continue;
      notices.set(place, problem("cases_unnamed_skipped", { column: lettersOf(place), line, text: titleFrom(cell) }));
    }
  }

  return [...notices.values()];
}

/** A column as a spreadsheet names it: 0 is A, and 26 is AA. */
function lettersOf(place: number): string {
  return (place < 26 ? "" : lettersOf(Math.floor(place / 26) - 1)) + String.fromCharCode(65 + (place % 26));
}

type AboutLines = "cases_header_skipped" | "cases_rows_idle" | "cases_rows_short" | "cases_rows_hidden";

export function linesNotice(code: AboutLines, rows: readonly Row[]): Problem[] {
  return rows.length > 0 ? [problem(code, { lines: listed(rows.map(({ line }) => line)) })] : [];
}
