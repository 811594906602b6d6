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

/** Prose has no tabs. So a tab wins a tie, and is the separator of a single column. */
const TAB = "\t";
const SEPARATORS = [TAB, ",", ";", "|"];
/** Excel's way to name the separator. */
const DECLARATION = /^"?sep=([^\n"])"?[,;\t ]*(?=\n)/i;
const MARKDOWN_RULE = /^[ |:]*--[\s|:-]*$/;
/** The separator is chosen from this much of the text. */
const OPENING_CHARACTERS = 500_000;

interface Split {
  rows: Row[];
  /** Where a cell's quotes went wrong, which is where the rows end. */
  brokenLine?: number;
}

interface Dialect {
  delimiter: string;
  /** Papa Parse's name for taking quotes as text. */
  fastMode: boolean;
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
  const separator = DECLARATION.exec(written)?.[1] ?? chooseSeparator(text.slice(0, OPENING_CHARACTERS), wanted);

  const { rows, brokenLine } = split(text, separator);
  if (brokenLine) throw new ProblemError(problem("cases_quote_unclosed", { line: brokenLine }));
  for (const row of rows) checkColumns(extentOf(row));

  const header = findHeader(rows, wanted);
  if (!header) return { cases: [], notices: [] };

  const { row: head, index } = header;
  const body = rows.slice(index + 1);
  for (const row of body) checkShape(row, head, separator);

  const { cases, notices } = tableOf(rows, header);
  const width = extentOf(head);
  return {
    cases,
    notices: [
      ...notices,
      ...linesNotice(
        "cases_rows_short",
        body.filter(({ cells }) => cells.length < width),
      ),
      ...oneColumnNotices(head, body),
    ],
  };
}

function split(text: string, separator: string, most = Infinity): Split {
  const quoted = parse(text, { delimiter: delimiterIn(text, separator), fastMode: false }, most);
  if (!quoted.brokenLine || separator !== TAB) return quoted;

  // A spreadsheet copies `"Hi" she said` as it is. If no quote reaches past its cell, all of them are only text.
  const areQuotesText = !text.replace(/"[^"\n\t]*"/g, "").includes('"');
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

function parse(text: string, dialect: Dialect, most: number): Split {
  const rows: Row[] = [];
  let brokenLine: number | undefined;
  let start = 0;
  let line = 1;
  let isMarkdown = false;

  Papa.parse<string[]>(text, {
    ...dialect,
    newline: "\n",
    step({ data, errors: [error], meta }, parser) {
      const raw = text.slice(start, meta.cursor);
      const lastLine = line + breaksIn(raw.slice(0, -1));
      const above = rows.at(-1);
      const isRule = dialect.delimiter === "|" && MARKDOWN_RULE.test(raw);
      isMarkdown ||= isRule;

      if (error) brokenLine = line + breaksIn(text.slice(start, error.index));
      else if (above && isRule) above.lastLine = line;
      else if (data.some(isFilled))
        rows.push({ line, lastLine, cells: isMarkdown ? markdownCells(raw) : trimmed(data, raw, dialect) });

      checkRows(rows.length - OPENING_ROWS);
      if (error || rows.length >= most) parser.abort();
      line = lastLine + 1;
      start = meta.cursor;
    },
  });

  return { rows, brokenLine };
}

/** Markdown has no quoting. A bar inside a cell has a backslash before it. */
function markdownCells(raw: string): string[] {
  return raw.split(/(?<!\\)\|/).map((cell) => cell.trim().replaceAll("\\|", "|"));
}

function breaksIn(text: string): number {
  return text.split("\n").length - 1;
}

/** Spaces around a cell are kept only inside quotes. The parser does not say which cells had them, but the row does. */
function trimmed(cells: string[], raw: string, { delimiter, fastMode }: Dialect): string[] {
  let start = 0;

  return cells.map((cell) => {
    const isQuoted = !fastMode && raw[start] === '"';
    const length = isQuoted ? cell.replaceAll('"', '""').length + 2 : cell.length;
    start = raw.indexOf(delimiter, start + length) + delimiter.length;

    return isQuoted ? cell : cell.trim();
  });
}

function chooseSeparator(text: string, wanted: readonly string[]): string {
  const readings = SEPARATORS.flatMap((separator) => readingOf(text, separator, wanted) ?? []);
  const most = Math.max(...readings.map(({ matches }) => matches.length));
  const tables = readings.filter(({ matches, row }) => matches.length === most && row.cells.length > 1);

  const [best, next] = tables.filter((each) => most > 0 || isTable(each, text)).sort(likeliestFirst);
  if (best && next && likeliestFirst(best, next) === 0) {
    const place = { line: best.row.line, first: best.separator, second: next.separator };
    throw new ProblemError(problem("cases_separator_unclear", place));
  }

  return best?.separator ?? TAB;
}

function readingOf(text: string, separator: string, wanted: readonly string[]): Reading | undefined {
  const { rows } = split(text, separator, 2 * OPENING_ROWS);
  const header = findHeader(rows, wanted);
  if (!header) return undefined;

  const below = rows.slice(header.index + 1);
  const fitting = below.filter(({ cells }) => cells.length === header.row.cells.length);
  return { ...header, separator, below, fit: fitting.length / Math.max(1, below.length) };
}

function likeliestFirst(a: Reading, b: Reading): number {
  const tab = ({ separator }: Reading): number => Number(separator === TAB);
  return b.fit - a.fit || a.index - b.index || tab(b) - tab(a) || b.row.cells.length - a.row.cells.length;
}

/** Below a line with no separator, commas may be those of sentences or numbers in a single column. */
function isTable({ index, row, separator, fit, below }: Reading, text: string): boolean {
  if (index === 0) return true;

  const names = row.cells.filter(isFilled);
  if (below.length === 0 || fit < 0.5 || !names.every((name) => /\p{L}/u.test(name))) return false;

  const lines = text.split("\n", row.line);
  if (separator === "|" || !lines.at(-1)?.includes(`${separator} `)) return true;

  // A sentence ends as a name does not.
  if (fit < 1 || /[.?!]$/.test(names.at(-1) ?? "")) return false;

  const line = lines.findIndex(isFilled) + 1;
  throw new ProblemError(problem("cases_title_unclear", { line, text: titleFrom(lines[line - 1] ?? "") }));
}

/** How many cells a row has, without the empty ones at its end. */
function extentOf({ cells }: Row): number {
  return cells.findLastIndex(isFilled) + 1;
}

/** Either shape is what a comma or a line break does to a cell that has no quotes. */
function checkShape(row: Row, head: Row, separator: string): void {
  const { line, cells } = row;
  const count = extentOf(row);
  const columns = head.cells.length;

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
