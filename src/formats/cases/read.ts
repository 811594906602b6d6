// Reads cases from a file or from pasted text. docs/cases.md says what is tolerated and what is refused.

import { columnsOf } from "../../core/cases";
import { ProblemError } from "../../core/problem";
import { textFrom, tidied } from "../text";
import { readDelimited } from "./delimited";
import { readJsonCases } from "./json-lines";
import { checkBytes, checkColumns, checkLines, checkRows } from "./limits";
import { problem } from "./problems";
import type { CaseTable } from "./table";

export type { CaseTable };

interface Options {
  /** The variables that the prompts use. They help to find the header, the separator and the sheet. */
  wanted?: string[];
}

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** The container of an .xls file, and of an .xlsx file that has a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];
const JSON_NAME = /\.(jsonl?|ndjson)$/i;
/** A table's first cell may open with a bracket too, as in "[id]" or "{{name}}". */
const JSON_OPENING = /^\s*(\[\s*)?\{\s*["}]/;

/** A file's content says what it is, since files are often misnamed. The name only settles what is left in doubt. */
export async function readCases(
  bytes: Uint8Array,
  { name, wanted = [] }: Options & { name: string },
): Promise<CaseTable> {
  checkBytes(bytes.length);
  const opensWith = (signature: number[]): boolean => signature.every((byte, index) => bytes[index] === byte);

  if (/\.ya?ml$/i.test(name)) throw new ProblemError(problem("cases_yaml"));
  if (opensWith(COMPOUND_FILE)) throw new ProblemError(problem("cases_workbook_old"));
  if (opensWith(ZIP)) {
    const { readWorkbook } = await import("./workbook");
    return checked(await readWorkbook(bytes, wanted));
  }

  const { text, notice } = await textFrom(bytes);
  const { cases, notices } = readText(text, wanted, JSON_NAME.test(name));
  return { cases, notices: notice ? [notice, ...notices] : notices };
}

export async function readPastedCases(text: string, { wanted = [] }: Options): Promise<CaseTable> {
  checkBytes(text.length);
  return readText(text, wanted, false);
}

function readText(written: string, wanted: readonly string[], isNamedJson: boolean): CaseTable {
  const text = tidied(written.replace(/^\uFEFF+/, ""));
  checkLines(text);

  const isJson = isNamedJson || JSON_OPENING.test(text);
  return checked(isJson ? { cases: readJsonCases(text), notices: [] } : readDelimited(text, wanted));
}

function checked(table: CaseTable): CaseTable {
  if (table.cases.length === 0) throw new ProblemError(problem("cases_none"));

  checkRows(table.cases.length);
  checkColumns(columnsOf(table.cases).length);
  return table;
}
