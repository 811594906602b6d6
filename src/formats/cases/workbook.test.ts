import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { EXTENDED } from "../../core/extended.fixture";
import { readCases } from "./read";

const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
/** A style for each: a number is one of the built-in formats. */
const FORMATS = ["General", "000", "0.0%", "d mmm yyyy", "#,##0.00", "[h]:mm", 14, 22, 31, 2];

const relations = (list) =>
  `<Relationships>${list.map(([type, target], at) => `<Relationship Id="r${at}" Type="${RELATIONS}/${type}" Target="${target}"/>`).join("")}</Relationships>`;

function stylesXml() {
  const idOf = (format, at) => (typeof format === "number" ? format : 164 + at);
  const own = FORMATS.map((format, at) =>
    typeof format === "number" ? "" : `<numFmt numFmtId="${164 + at}" formatCode="${format}"/>`,
  );
  const styles = FORMATS.map((format, at) => `<xf numFmtId="${idOf(format, at)}" applyNumberFormat="1"/>`);

  return `<styleSheet><numFmts>${own.join("")}</numFmts><cellXfs>${styles.join("")}</cellXfs></styleSheet>`;
}

function cellXml(cell, address) {
  if (typeof cell === "string") return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;

  const { value, format = "General", formula, type = "n" } = cell;
  const content = (formula ? `<f>${formula}</f>` : "") + (value === undefined ? "" : `<v>${value}</v>`);
  return `<c r="${address}" t="${type}" s="${FORMATS.indexOf(format)}">${content}</c>`;
}

function sheetXml({ rows, hiddenRow = 0, merge = "" }) {
  const written = rows.map((cells, at) => {
    const content = cells.map((cell, place) => cellXml(cell, "ABCD"[place] + (at + 1)));
    return `<row r="${at + 1}" hidden="${Number(hiddenRow === at + 1)}">${content.join("")}</row>`;
  });

  return `<worksheet><sheetData>${written.join("")}</sheetData>${merge && `<mergeCells><mergeCell ref="${merge}"/></mergeCells>`}</worksheet>`;
}

function workbook(sheets, settings = "", more = {}) {
  const list = sheets.map(
    ({ name = "Cases", state = "visible" }, at) =>
      `<sheet name="${name}" sheetId="${at + 1}" state="${state}" r:id="r${at}"/>`,
  );
  const parts = {
    "_rels/.rels": relations([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONS}">${settings}<sheets>${list.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations([
      ...sheets.map((_, at) => ["worksheet", `${at}.xml`]),
      ["styles", "styles.xml"],
    ]),
    "xl/styles.xml": stylesXml(),
    ...Object.fromEntries(sheets.map((sheet, at) => [`xl/${at}.xml`, sheetXml(sheet)])),
    ...more,
  };

  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), { level: 1 }),
  );
}

const read = (bytes, wanted = []) => readCases(bytes, { name: "cases.xlsx", wanted });
const alone = (cell, settings = "") => workbook([{ rows: [["x"], [cell]] }], settings);
const noticesOf = ({ notices }) => notices.map(({ code, params }) => [code, params]);
const FROM_1904 = '<workbookPr date1904="1"/>';

test.each([
  ["007", "007"],
  [{ value: 7, format: "000" }, "007"],
  [{ value: 0.125, format: "0.0%" }, "12.5%"],
  [{ value: 1.5, format: 2 }, "1.50"],
  [{ value: 1200, format: "#,##0.00" }, "1,200.00"],
  [{ value: 45323, format: "d mmm yyyy" }, "1 Feb 2024"],
  [{ value: 0.30000000000000004 }, "0.3"],
  [{ value: 123456789012345 }, "123456789012345"],
  [{ value: 0 }, "0"],
  [{ value: 1, type: "b" }, "TRUE"],
  [{ value: 14, formula: "7*2", format: "000" }, "014"],
  [{ value: "ab", formula: "A1", type: "str" }, "ab"],
  ["one_x000D_\ntwo &amp; three", "one\ntwo & three"],
])("the cell %j reads as %j", async (cell, x) => {
  expect(await read(alone(cell))).toEqual({ cases: [{ x }], notices: [] });
});

test.each([
  [{ value: 45323, format: 14 }, "2024-02-01", "regional"],
  [{ value: 45323.5, format: 22 }, "2024-02-01 12:00:00", "regional"],
  [{ value: 45323, format: 31 }, "2024-02-01", "regional"],
  [{ value: "#N/A", type: "e" }, "#N/A", "error"],
  [{ value: "4.11111111111111E+15" }, "4111111111111110", "rounded"],
  [{ value: 0, formula: "7*2" }, "0", "stale"],
])("the cell %j reads as %j, and is named", async (cell, x, doubt) => {
  const table = await read(alone(cell, '<calcPr fullCalcOnLoad="1"/>'));
  expect([table.cases, noticesOf(table)]).toEqual([[{ x }], [[`cases_cells_${doubt}`, { cells: "A2" }]]]);
});

test("a workbook that counts from 1904 has its dates moved, but not its durations", async () => {
  expect((await read(alone({ value: 43861, format: "d mmm yyyy" }, FROM_1904))).cases).toEqual([{ x: "1 Feb 2024" }]);
  expect((await read(alone({ value: 1.5, format: "[h]:mm" }, FROM_1904))).cases).toEqual([{ x: "36:00" }]);
});

test("a formula with no result is refused, and never read as empty", async () => {
  await expect(read(alone({ formula: "7*2" }))).rejects.toMatchObject({
    problem: { code: "cases_formula_unsaved", params: { cell: "A2" } },
  });
});

test("a title, an empty row, a hidden row and a merged cell are each named", async () => {
  const rows = [["Tickets"], ["", "tier", "message"], ["", "gold", "a"], ["", "", "b"], [], ["", "free", "c"]];
  const table = await read(workbook([{ rows, hiddenRow: 6, merge: "B3:B4" }]));

  expect(table.cases.map(({ tier, message }) => `${tier} ${message}`)).toEqual(["gold a", "gold b", "free c"]);
  expect(noticesOf(table)).toEqual([
    ["cases_title_skipped", { line: 2, text: "Tickets" }],
    ["cases_empty_skipped", { lines: "5" }],
    ["cases_rows_hidden", { lines: "6" }],
    ["cases_cells_merged", { cells: "B3:B4" }],
  ]);
});

const NOTES = { name: "Notes", rows: [["note"], ["Read me"]] };
const MAY = { name: "May", rows: [["Message"], ["a"]] };
const JUNE = { name: "June", rows: [["Message"], ["b"]] };

test.each([
  ["has the wanted columns", [NOTES, MAY], ["message"], "May", '"Notes"'],
  [
    "is the largest, if no column is wanted",
    [{ name: "Empty", rows: [] }, { name: "Title", rows: [["Hi"]] }, MAY],
    [],
    "May",
    '"Title"',
  ],
  ["is not hidden", [{ ...MAY, state: "hidden" }, JUNE], ["message"], "June", '"May"'],
])("the sheet that is read %s", async (_name, sheets, wanted, name, others) => {
  const table = await read(workbook(sheets), wanted);
  const [[column], [value]] = sheets.find((sheet) => sheet.name === name).rows;

  expect([table.cases, noticesOf(table)]).toEqual([
    [{ [column]: value }],
    [["cases_sheets_skipped", { name, others }]],
  ]);
});

test("two sheets that both fit are refused", async () => {
  await expect(read(workbook([MAY, JUNE]), ["message"])).rejects.toMatchObject({
    problem: { code: "cases_sheet_unclear", params: { first: "May", second: "June" } },
  });
});

test("a workbook that unpacks beyond the limit is refused, whatever size it states", EXTENDED, async () => {
  const bomb = workbook([MAY], "", { "xl/padding.xml": " ".repeat(21 * 2 ** 20) });
  await expect(read(bomb)).rejects.toMatchObject({ problem: { code: "cases_workbook_too_large" } });

  bomb.writeUInt32LE(10, bomb.lastIndexOf("PK\x01\x02") + 24);
  await expect(read(bomb)).rejects.toMatchObject({ problem: { code: "zip_entry_damaged" } });
});

test.each([
  ["is cut short", workbook([MAY]).subarray(0, -40), "zip_unreadable"],
  ["is some other zip", zipSync({ "content.xml": strToU8("<a/>") }), "cases_workbook_unreadable"],
  ["has no cells", workbook([{ rows: [] }]), "cases_none"],
])("a file that %s is refused", async (_name, bytes, code) => {
  await expect(read(bytes)).rejects.toMatchObject({ problem: { code } });
});
