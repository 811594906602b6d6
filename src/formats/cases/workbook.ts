// Reads cases from an .xlsx workbook: unpacks it within the limit, and chooses the sheet.

import { parseXML } from "@borgar/simple-xml";
import { convertBinary, type Workbook } from "@borgar/xlsx-convert";
import { strFromU8, zipSync } from "fflate";
import { ProblemError, problemOf } from "../../core/problem";
import { filesIn } from "../../workspace/zip";
import { MOST_BYTES, MOST_MEGABYTES } from "./limits";
import { listed, problem } from "./problems";
import { openingOf, readSheet, type Book, type Sheet } from "./sheet";
import { findHeader, type CaseTable } from "./table";

/** Pictures, and the copies of data that pivot tables keep, can be large and hold no cell. */
const NEEDED_PART = /^(?!.*pivotCacheRecords).*\.(xml|rels)$/i;

export async function readWorkbook(bytes: Uint8Array, wanted: readonly string[]): Promise<CaseTable> {
  const book = await open(await unpack(bytes));
  const filled = book.workbook.sheets.filter((each) => sizeOf(each) > 0);
  const sheet = chooseSheet(filled, book, wanted);
  if (!sheet) return { cases: [], notices: [] };

  const { cases, notices } = readSheet(sheet, book, wanted);
  const others = filled.filter((each) => each !== sheet).map(({ name }) => `"${name}"`);
  const skipped =
    others.length > 0 ? [problem("cases_sheets_skipped", { name: sheet.name, others: listed(others) })] : [];

  return { cases, notices: [...skipped, ...notices] };
}

/** The converter would inflate whatever it is given, so it gets only parts whose true sizes have been checked. */
async function unpack(bytes: Uint8Array): Promise<Record<string, Uint8Array>> {
  const parts = (await filesIn(bytes)).filter(({ path }) => NEEDED_PART.test(path));
  if (parts.reduce((total, { size }) => total + size, 0) > MOST_BYTES)
    throw new ProblemError(problem("cases_workbook_too_large", { megabytes: MOST_MEGABYTES }));

  const unpacked: Record<string, Uint8Array> = {};
  for (const part of parts) unpacked[part.path] = await part.read();

  return unpacked;
}

async function open(parts: Record<string, Uint8Array>): Promise<Book> {
  try {
    const stored = zipSync(parts, { level: 0 }).slice().buffer;
    const workbook: Workbook = await convertBinary(stored, "cases.xlsx", { cellFormulas: true });

    return { workbook, builtInFormats: builtInFormatsOf(parts["xl/styles.xml"]) };
  } catch (error) {
    throw new ProblemError(problem("cases_workbook_unreadable", { reason: problemOf(error).message }));
  }
}

/** The converter gives every built-in format as it is in the United States, and takes East Asian dates for sums of money. */
function builtInFormatsOf(styles: Uint8Array | undefined): (number | undefined)[] {
  if (!styles) return [];

  const document = parseXML(strFromU8(styles));
  const idsOf = (selector: string): number[] =>
    document.querySelectorAll(selector).map((each) => Number(each.getAttribute("numFmtId")));
  const spelledOut = new Set(idsOf("numFmts > numFmt"));

  return idsOf("cellXfs > xf").map((id) => (spelledOut.has(id) ? undefined : id));
}

/** The visible sheet that has the most of the wanted columns, or else the most cells. */
function chooseSheet(sheets: Sheet[], book: Book, wanted: readonly string[]): Sheet | undefined {
  const [best, next] = sheets
    .filter(({ hidden }) => !hidden)
    .map((sheet) => ({ sheet, matches: findHeader(openingOf(sheet, book), wanted)?.matches.length ?? 0 }))
    .sort((a, b) => b.matches - a.matches || sizeOf(b.sheet) - sizeOf(a.sheet));

  if (best && next && next.matches > 0 && next.matches === best.matches)
    throw new ProblemError(problem("cases_sheet_unclear", { first: best.sheet.name, second: next.sheet.name }));

  return best?.sheet;
}

/** A cell may have a style and nothing else. */
function sizeOf({ cells }: Sheet): number {
  return Object.values(cells).filter(({ v: value, f: formula }) => (value ?? formula) != null).length;
}
