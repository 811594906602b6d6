// Reads one sheet of a workbook as its user sees it, and names the cells for which that cannot be had.

import type { Workbook } from "@borgar/xlsx-convert";
import { format, isDateFormat, isValidFormat } from "numfmt";
import { ProblemError, type Problem } from "../../core/problem";
import { checkColumns, checkRows } from "./limits";
import { listed, problem } from "./problems";
import { findHeader, isFilled, linesNotice, OPENING_ROWS, tableOf, type CaseTable, type Row } from "./table";

export type Sheet = Workbook["sheets"][number];
type Cell = Sheet["cells"][string];

export interface Book {
  workbook: Workbook;
  /** By style: the number of its format, unless the file spells the format out. */
  builtInFormats: (number | undefined)[];
}

const DOUBTS = ["regional", "error", "rounded", "unformatted", "stale"] as const;

interface Shown {
  text: string;
  doubt?: (typeof DOUBTS)[number] | "unsaved";
}

interface ShownCell extends Shown {
  address: string;
  line: number;
  place: number;
}

const SHORT_DATE = 14;
/** The built-in dates and times that follow the region of whichever computer opens the file. */
const REGIONAL_FORMATS = [SHORT_DATE, 22, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58];
/** Excel for the Mac once counted days from 1904, and not from 1900. */
const DAYS_TO_1904 = 1462;
const KEPT_DIGITS = 15;
const OPENING_CELLS = 2000;

export function readSheet(sheet: Sheet, book: Book, wanted: readonly string[]): CaseTable {
  const cells = shownCells(sheet, book);
  for (const { place, text } of cells) if (isFilled(text)) checkColumns(place + 1);

  const rows = rowsOf(cells);
  checkRows(rows.length - OPENING_ROWS);

  const header = findHeader(rows, wanted);
  const head = header?.row ?? { line: 0, cells: [] };
  const used = cells.filter(({ line, place }) => line === head.line || (line > head.line && head.cells[place]));
  const unsaved = (header ? used : cells).find(({ doubt }) => doubt === "unsaved");
  if (unsaved) throw new ProblemError(problem("cases_formula_unsaved", { cell: unsaved.address }));
  if (!header) return { cases: [], notices: [] };

  const body = rows.slice(header.index + 1);
  const merged = fillMerges(sheet.merges ?? [], body);
  const { cases, notices } = tableOf(rows, header);

  return {
    cases,
    notices: [
      ...notices,
      ...linesNotice("cases_rows_hidden", hiddenRows(sheet, body)),
      ...(merged.length > 0 ? [problem("cases_cells_merged", { cells: listed(merged) })] : []),
      ...doubtNotices(used),
    ],
  };
}

/** Enough of a sheet to find its header in, even if the rest is beyond the limits. */
export function openingOf(sheet: Sheet, book: Book): Row[] {
  const cells = Object.entries(sheet.cells).filter(([, { v }]) => typeof v === "string");
  return rowsOf(shownCells({ ...sheet, cells: Object.fromEntries(cells.slice(0, OPENING_CELLS)) }, book));
}

function shownCells({ cells }: Sheet, book: Book): ShownCell[] {
  return Object.entries(cells).map(([address, cell]) => ({ address, ...positionOf(address), ...shown(cell, book) }));
}

function positionOf(address: string): { line: number; place: number } {
  const [, letters = "", digits] = /^([A-Z]{1,3})(\d+)$/.exec(address) ?? [];
  return { line: Number(digits), place: [...letters].reduce((sum, each) => sum * 26 + each.charCodeAt(0) - 64, 0) - 1 };
}

function rowsOf(cells: readonly ShownCell[]): Row[] {
  const rows = new Map<number, string[]>();

  for (const { line, place, text } of cells.filter(({ text }) => isFilled(text))) {
    const row = rows.get(line) ?? [];
    row[place] = text;
    rows.set(line, row);
  }

  return Array.from(rows, ([line, row]) => ({ line, cells: Array.from(row, (text = "") => text) })).sort(
    (a, b) => a.line - b.line,
  );
}

function shown(cell: Cell, book: Book): Shown {
  const { v: value, f: formula, t: type } = cell;
  if (value == null) return { text: "", ...(formula != null && { doubt: "unsaved" }) };
  if (type === "e") return { text: String(value), doubt: "error" };

  // A library that cannot calculate writes a zero, and asks the spreadsheet to do it on opening.
  const isStale = formula != null && value === 0 && book.workbook.calculationProperties?.fullCalcOnLoad;
  if (typeof value === "number")
    return { ...shownNumber(value, cell.s ?? 0, book), ...(isStale && { doubt: "stale" }) };
  if (typeof value === "boolean") return { text: value ? "TRUE" : "FALSE" };

  // The same cell, saved as CSV, has quotes to keep its spaces only if it has several lines.
  const text = value.replace(/\r\n?/g, "\n");
  return { text: text.includes("\n") ? text : text.trim() };
}

function shownNumber(value: number, style: number, { workbook, builtInFormats }: Book): Shown {
  const day = value + (workbook.calculationProperties?.epoch === 1904 && value >= 1 ? DAYS_TO_1904 : 0);
  const builtIn = builtInFormats[style] ?? 0;
  if (REGIONAL_FORMATS.includes(builtIn)) return { text: format(isoPattern(value, builtIn), day), doubt: "regional" };

  // In the General format, what is shown depends on the column's width, so every digit is given.
  const pattern = workbook.styles?.[style]?.numberFormat ?? "@";
  const plain = String(Number(value.toPrecision(KEPT_DIGITS)));
  if (!isValidFormat(pattern)) return { text: plain, doubt: "unformatted" };

  const isElapsed = /\[[hms]+\]/i.test(pattern);
  const text = pattern === "@" ? plain : format(pattern, isDateFormat(pattern) && !isElapsed ? day : value).trim();
  return { text, ...(Math.abs(value) >= 10 ** KEPT_DIGITS && { doubt: "rounded" }) };
}

function isoPattern(value: number, builtIn: number): string {
  if (builtIn === SHORT_DATE || Number.isInteger(value)) return "yyyy-mm-dd";
  return value < 1 ? "hh:mm:ss" : "yyyy-mm-dd hh:mm:ss";
}

/** A merged cell keeps its value in its first row alone, though it is seen beside all of them. Gives the ranges filled. */
function fillMerges(merges: readonly string[], body: readonly Row[]): string[] {
  const rows = new Map(body.map(({ line, cells }) => [line, cells]));

  return merges.filter((range) => {
    const [top, bottom] = range.split(":").map(positionOf);
    const text = top && rows.get(top.line)?.[top.place];
    if (!text || !bottom || bottom.line === top.line) return false;

    for (let line = top.line + 1; line <= bottom.line && rows.has(line); line += 1) {
      const cells = rows.get(line) ?? [];
      while (cells.length < top.place) cells.push("");
      cells[top.place] = text;
    }
    return true;
  });
}

function hiddenRows({ rows = [] }: Sheet, body: readonly Row[]): Row[] {
  const spans = rows.filter(({ size }) => size === 0);
  const hidden = new Set(
    spans.flatMap(({ start, end }) => Array.from({ length: end - start + 1 }, (_, offset) => start + offset)),
  );

  return body.filter(({ line }) => hidden.has(line));
}

function doubtNotices(cells: readonly ShownCell[]): Problem[] {
  return DOUBTS.flatMap((doubt) => {
    const addresses = cells.filter((cell) => cell.doubt === doubt).map(({ address }) => address);
    return addresses.length > 0 ? [problem(`cases_cells_${doubt}`, { cells: listed(addresses) })] : [];
  });
}
