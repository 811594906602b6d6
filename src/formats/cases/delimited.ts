// Reads CSV, TSV and a Markdown table. Papa Parse splits the text, and this chooses the separator and judges the rows.

import Papa from "papaparse";
import { ProblemError, type Problem } from "../../core/problem";
import { titleFrom } from "../../core/shorten";
import { checkColumns, checkRows } from "./limits";
import { problem } from "./problems";
import {
  findHeader,
  isFilled,
  linesNotice,
  OPENING_ROWS,
  tableOf,
  type CaseTable,
  type Header,
  type Row,
} from "./table";

const TAB = "\t";
/** A tab comes first since it wins a tie: prose has none. For the same reason, it is what splits a single column. */
const SEPARATORS = [TAB, ",", ";", "|"];
/** Excel's way to name the separator. */
const DECLARATION = /^"?sep=([^\n"])"?[,;\t ]*(?=\n)/i;
const MARKDOWN_RULE = /^[ |:]*-[ |:-]*$/;

interface Split {
  rows: Row[];
  /** The empty rows that have a filled one both above and below. */
  gaps: { line: number }[];
  /** Where a cell's quotes went wrong, which is where the rows end. */
  brokenLine?: number;
}

/** The opening rows, as one separator would have them. */
interface Reading extends Header {
  separator: string;
  below: Row[];
  /** The share of those rows that have as many cells as the header. */
  fit: number;
}

export function readDelimited(written: string, wanted: readonly string[]): CaseTable {
  const text = written.replace(DECLARATION, "");
  const separator = DECLARATION.exec(written)?.[1] ?? chooseSeparator(text, wanted);

  const { rows, gaps, brokenLine } = split(text, separator);
  if (brokenLine) throw new ProblemError(problem("cases_quote_unclosed", { line: brokenLine }));

  const header = findHeader(rows, wanted);
  if (!header) return { cases: [], notices: [] };

  const { row: head, index } = header;
  const body = rows.slice(index + 1);
  for (const row of body) checkShape(row, head, separator);

  const { cases, notices } = tableOf(rows, header);
  const width = head.cells.findLastIndex(isFilled) + 1;
  return {
    cases,
    notices: [
      ...notices,
      ...linesNotice(
        "cases_empty_skipped",
        gaps.filter(({ line }) => line > head.line),
      ),
      ...linesNotice(
        "cases_rows_short",
        body.filter(({ cells }) => cells.length < width),
      ),
      ...oneColumnNotices(head, body),
    ],
  };
}

function split(text: string, separator: string, most = Infinity): Split {
  const quoted = parse(text, { delimiter: delimiterIn(text, separator) }, most);

  // A spreadsheet copies `"Hi" she said` as it is. If no quote reaches past its line, none is there to hold a cell together.
  const areQuotesText = quoted.brokenLine && separator === TAB && /^[^"]*(?:"[^"\n\t]*"[^"]*)*$/.test(text);
  return areQuotesText ? parse(text, { delimiter: TAB, fastMode: true }, most) : quoted;
}

/** In `a, "b, c"`, typed by hand, the quote opens a cell only if the space counts as part of the separator. */
function delimiterIn(text: string, separator: string): string {
  const spaced = `${separator} `;
  const opening = text.slice(0, 10_000).replace(/"[^"]*"/g, '""');
  const isAlwaysSpaced = opening
    .split(separator)
    .slice(1)
    .every((rest) => /^(\s|$)/.test(rest));

  return isAlwaysSpaced && opening.includes(`${spaced}"`) && separator !== "|" ? spaced : separator;
}

function parse(text: string, options: { delimiter: string; fastMode?: true }, most: number): Split {
  const result: Split = { rows: [], gaps: [] };
  let start = 0;
  let line = 1;

  Papa.parse<string[]>(text, {
    fastMode: false,
    ...options,
    newline: "\n",
    step({ data, errors: [error], meta }, parser) {
      const raw = text.slice(start, meta.cursor);
      if (error) result.brokenLine = line + breaksIn(text.slice(start, error.index));
      else if (!data.some(isFilled)) result.gaps.push({ line });
      else if (options.delimiter !== "|" || !MARKDOWN_RULE.test(raw.trim())) result.rows.push(rowOf(line, data, raw));

      checkRows(result.rows.length - OPENING_ROWS);
      if (error || result.rows.length >= most) parser.abort();
      line += breaksIn(raw);
      start = meta.cursor;
    },
  });

  const last = result.rows.at(-1)?.line ?? 0;
  return { ...result, gaps: result.gaps.filter((gap) => gap.line < last) };
}

function breaksIn(text: string): number {
  return text.split("\n").length - 1;
}

/** Spaces around a cell are kept only inside quotes. */
function rowOf(line: number, cells: string[], raw: string): Row {
  const isQuoted = (cell: string): boolean => raw.includes(`"${cell.replaceAll('"', '""')}"`);
  return { line, cells: cells.map((cell) => (cell === cell.trim() || isQuoted(cell) ? cell : cell.trim())) };
}

function chooseSeparator(text: string, wanted: readonly string[]): string {
  const readings = SEPARATORS.flatMap((separator) => readingOf(text, separator, wanted) ?? []);
  const most = Math.max(...readings.map(({ matches }) => matches));
  const tables = readings.filter(({ matches, row }) => matches === most && row.cells.length > 1);

  const [best, next] = tables.filter((each) => each.matches > 0 || isTable(each, text)).sort(byPromise);
  if (!best) return TAB;

  if (next && best.separator !== TAB && byPromise(best, next) === 0) {
    const place = { line: best.row.line, first: best.separator, second: next.separator };
    throw new ProblemError(problem("cases_separator_unclear", place));
  }

  return best.separator;
}

function readingOf(text: string, separator: string, wanted: readonly string[]): Reading | undefined {
  const { rows } = split(text, separator, 2 * OPENING_ROWS);
  const header = findHeader(rows, wanted);
  if (!header) return undefined;

  const below = rows.slice(header.index + 1);
  const fitting = below.filter(({ cells }) => cells.length === header.row.cells.length);
  return { ...header, separator, below, fit: fitting.length / Math.max(1, below.length) };
}

function byPromise(a: Reading, b: Reading): number {
  const tab = ({ separator }: Reading): number => Number(separator === TAB);
  return tab(b) - tab(a) || b.fit - a.fit || b.row.cells.length - a.row.cells.length;
}

/** Below a line with no separator, commas may be those of sentences or numbers in a single column. */
function isTable({ index, row, separator, fit, below }: Reading, text: string): boolean {
  if (index === 0 || separator === TAB) return true;

  const names = row.cells.filter(isFilled);
  if (below.length === 0 || fit < 0.5 || !names.every((name) => /\p{L}/u.test(name))) return false;

  const lines = text.split("\n", row.line);
  if (separator === "|" || !lines.at(-1)?.includes(`${separator} `)) return true;

  // A sentence ends as a name does not.
  if (fit < 1 || /[.?!]$/.test(names.at(-1) ?? "")) return false;

  const line = lines.findIndex(isFilled) + 1;
  throw new ProblemError(problem("cases_title_unclear", { line, text: titleFrom(lines[line - 1] ?? "") }));
}

/** Either shape is what a comma or a line break does to a cell that has no quotes. */
function checkShape({ line, cells }: Row, head: Row, separator: string): void {
  const count = cells.findLastIndex(isFilled) + 1;
  const columns = head.cells.length;
  checkColumns(count);

  if (count > columns) {
    const shown = separator === TAB ? "\\t" : separator;
    throw new ProblemError(problem("cases_row_long", { line, count, columns, separator: shown }));
  }
  if (cells.length === 1 && head.cells.filter(isFilled).length > 2) {
    throw new ProblemError(problem("cases_row_alone", { line, columns, text: titleFrom(cells.join("")) }));
  }
}

function oneColumnNotices({ cells: [name = "", ...others] }: Row, body: readonly Row[]): Problem[] {
  const isSplittable = others.length === 0 && body.some(({ cells: [cell = ""] }) => /[,;]/.test(cell));
  return isSplittable ? [problem("cases_one_column", { name: titleFrom(name) })] : [];
}
