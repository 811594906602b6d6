import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readCases, readPastedCases } from "./read";

const CLEAN = 'order,message\n007,"Late, again"\n012,"Zoë said ""no"";\nthen left"\n';
const CASES = [
  { order: "007", message: "Late, again" },
  { order: "012", message: 'Zoë said "no";\nthen left' },
];
const SEMICOLONS = 'order;message\n007;Late, again\n012;"Zoë said ""no"";\nthen left"\n';
const TABS = 'order\tmessage\n007\tLate, again\n012\t"Zoë said ""no"";\nthen left"\n';

const read = (content, wanted = [], name = "cases.csv") => readCases(Buffer.from(content), { name, wanted });
const codesOf = ({ notices }) => notices.map(({ code }) => code);
const refusal = (code, params = {}) => ({ problem: { code, params } });

describe.each([[["message"]], [[]]])("with %j wanted", (wanted) => {
  test.each([
    ["nothing odd", CLEAN, []],
    ["semicolons", SEMICOLONS, []],
    ["tabs", TABS, []],
    ["a declared separator", `sep=;\r\n${SEMICOLONS}`, []],
    ["a byte-order mark", `\uFEFF${CLEAN}`, []],
    ["UTF-16", Buffer.from(`\uFEFF${TABS}`, "utf16le"), ["text_not_utf8"]],
    ["CRLF, inside cells too", CLEAN.replaceAll("\n", "\r\n"), []],
    ["CRLF between rows and LF inside cells", CLEAN.replace("message\n", "message\r\n"), []],
    ["no last line break", CLEAN.trimEnd(), []],
    ["empty rows at each end", `\n,\n${CLEAN},\n\n`, []],
    ["empty rows between", CLEAN.replace("012", ",\n \n012"), ["cases_empty_skipped"]],
    ["empty columns", ',order,,message,\n,007,,"Late, again",\n,012,,"Zoë said ""no"";\nthen left",\n', []],
    ["a title", `Tickets\n\n${CLEAN}`, ["cases_title_skipped"]],
    ["a title that a spreadsheet has padded", `Tickets,\n,\n${CLEAN}`, ["cases_title_skipped"]],
    ["a title as long as the table", `Tickets\nMay\nDraft\n${CLEAN}`, ["cases_title_skipped"]],
    ["a title with another separator", `Tickets, May\n${SEMICOLONS}`, ["cases_title_skipped"]],
    ["spaces after the commas", 'order, message\n007, "Late, again"\n012, "Zoë said ""no"";\nthen left"', []],
    ["spaces around cells", CLEAN.replace("order,message", " order ,message ").replace("007", " 007 "), []],
    ["the header again", CLEAN.replace("012", "order,message\n012"), ["cases_header_skipped"]],
    ["an index with no name", `,${CLEAN}`.replace("007", "0,007").replace("012", "1,012"), ["cases_unnamed_skipped"]],
    ["JSON Lines", `\uFEFF${CASES.map((row) => JSON.stringify(row)).join("\r\n\r\n")}\r\n`, []],
    ["a JSON list", JSON.stringify(CASES, null, 2), []],
    ["a code fence", `\`\`\`csv\n${CLEAN}\`\`\``, []],
  ])("a file with %s gives the same cases", async (_name, content, notices) => {
    const table = await read(content, wanted);
    expect([table.cases, codesOf(table)]).toEqual([CASES, notices]);
  });

  test.each([
    [["Hello, world", "Thanks", "Yes, no, maybe"]],
    [["Hello, who is this?", "Sorry, what?"]],
    [["1,000", "2,500"]],
    [["Late; very late", "message"]],
    [['"Hi" she said', "Thanks"]],
  ])("one column holds %j whole", async (lines) => {
    const { cases } = await read(["message", ...lines].join("\n"), wanted);
    expect(cases).toEqual(lines.map((message) => ({ message })));
  });

  test.each([
    ["an unclosed quote", 'id,message\n1,"a\nb"\n2,"c\n3,d\n', "cases_quote_unclosed", { line: 4 }],
    ["a quote that a later cell closes", 'id,message\n1,"a\n2,"b"\n3,c\n', "cases_quote_unclosed", { line: 2 }],
    ["a comma with no quotes", "id,message\n1,a\n2,b, c\n", "cases_row_long", { line: 3, count: 3, columns: 2 }],
    ["a line break with no quotes", "id,x,message\n1,a,b\nc\n2,d,e\n", "cases_row_alone", { line: 3, text: "c" }],
    ["a name used twice", "message,id,message\n1,2,3\n", "cases_column_twice", { line: 1, name: "message" }],
    ["two separators that fit", "a,b;c\n1,2;3\n", "cases_separator_unclear", { first: ",", second: ";" }],
    ["only a header", "id,message\n", "cases_none", {}],
    ["nothing", "\n", "cases_none", {}],
    ["a broken line of JSON", '{"a":1}\n\n{"a":NaN}\n', "cases_json_invalid", { line: 3 }],
    ["a broken JSON list", '[\n{"a":1},\n{"a":2,}\n]', "cases_json_invalid", { line: 3 }],
    ["a line that is no object", '{"a":1}\n"b"\n', "cases_json_not_object", { line: 2 }],
    ["an item that is no object", '[{"a":1}, 2]', "cases_json_item", { item: 2 }],
    ["a wrapped list", '{"tests": [{"a":1}]}', "cases_json_wrapped", { name: "tests" }],
    ["JSON nested too deep", `{"a":${"[".repeat(9000)}${"]".repeat(9000)}}`, "document_too_deep", {}],
    ["too many rows", `message\n${"a\n".repeat(50_001)}`, "cases_too_many", { limit: 50_000 }],
    ["too many columns", `message${",a".repeat(200).replace(/a/g, (_, at) => `a${at}`)}\n1,2`, "cases_too_wide", {}],
    ["too many lines", `message${"\n".repeat(1_100_000)}a`, "cases_too_long", {}],
    ["too many bytes", Buffer.alloc(20 * 2 ** 20 + 1), "document_too_large", { megabytes: 20 }],
    ["an old workbook's mark", Buffer.from("d0cf11e0a1b11ae1", "hex"), "cases_workbook_old", {}],
  ])("a file with %s is refused", async (_name, content, code, params) => {
    await expect(read(content, wanted)).rejects.toMatchObject(refusal(code, params));
  });
});

test("the wanted names settle what a file's shape cannot", async () => {
  const text = "Colours\nred, green\nblue, black\n";

  await expect(read(text)).rejects.toMatchObject(refusal("cases_title_unclear", { line: 1, text: "Colours" }));
  expect((await read(text, ["colours"])).cases).toEqual([{ Colours: "red, green" }, { Colours: "blue, black" }]);
  expect((await read(text, ["red"])).cases).toEqual([{ red: "blue", green: "black" }]);
  expect((await read("a,b;c\n1,2;3\n", ["c"])).cases).toEqual([{ "a,b": "1,2", c: "3" }]);
});

test("a value that happens to be a wanted name is not taken for the header", async () => {
  const { cases } = await read("id,channel\n1,message\n2,phone\n", ["message"]);
  expect(cases.map(({ channel }) => channel)).toEqual(["message", "phone"]);
});

test("tabs inside quoted cells do not make a TSV of a CSV", async () => {
  expect((await read('a,b\n1,"x\ty"\n2,"x\tz"\n')).cases).toEqual([
    { a: "1", b: "x\ty" },
    { a: "2", b: "x\tz" },
  ]);
});

test("notices name the lines as an editor counts them", async () => {
  const { cases, notices } = await read('Tickets\nid,message,sum\n1,"a\nb",2\n\n\n2,c\nTotal,,2\n', ["message"]);

  expect(cases.at(1)).toEqual({ id: "2", message: "c", sum: "" });
  expect(notices.map(({ code, params }) => [code, params])).toEqual([
    ["cases_title_skipped", { line: 2, text: "Tickets" }],
    ["cases_empty_skipped", { lines: "5–6" }],
    ["cases_rows_idle", { lines: "8" }],
    ["cases_rows_short", { lines: "7" }],
  ]);
});

test("a number in JSON keeps its spelling, and data stays data", async () => {
  const line =
    '{"price":1.50,"n":2,"id":12345678901234567890,"text":"1.0","order":{"sum":1.0,"id":12345678901234567890}}';
  const row = {
    price: "1.50",
    n: 2,
    id: "12345678901234567890",
    text: "1.0",
    order: { sum: 1, id: "12345678901234567890" },
  };

  expect((await read(`${line}\n${line}`)).cases).toEqual([row, row]);
  expect((await read(`[${line}]`)).cases).toEqual([row]);
});

test("a file's name settles only what its content leaves open", async () => {
  expect((await read(CLEAN, [], "cases.xlsx")).cases).toEqual(CASES);
  await expect(read('// note\n{"a":1}', [], "cases.jsonl")).rejects.toMatchObject(refusal("cases_json_invalid"));
  await expect(read("- a: 1\n- a: 2\n", [], "cases.yaml")).rejects.toMatchObject(refusal("cases_yaml"));
});

test.each([
  ["cells from a spreadsheet", 'id\tsaid\n1\t"Hi" she said\n', [{ id: "1", said: '"Hi" she said' }]],
  ["a Markdown table", "| id | said |\n| --- | :-- |\n| 1 | Hi, you |\n", [{ id: "1", said: "Hi, you" }]],
  [
    "a Markdown table with a bar in a cell",
    "| id | said |\n|---|---|\n| 1 | a \\| b |\n",
    [{ id: "1", said: "a | b" }],
  ],
  ["a column named in brackets", "[id],said\n1,Hi\n", [{ "[id]": "1", said: "Hi" }]],
])("pasted text may be %s", async (_name, text, cases) => {
  expect(await readPastedCases(text, {})).toEqual({ cases, notices: [] });
});

test("any table that is written with quotes where they are needed is read back exactly", async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a0é ,;|\t\n"'), maxLength: 6 });
  const rows = fc.array(
    fc.tuple(cell, cell).filter((cells) => /\S/.test(cells.join(""))),
    { minLength: 1 },
  );

  const property = fc.asyncProperty(
    rows,
    fc.constantFrom(",", ";", "\t"),
    fc.boolean(),
    async (body, separator, isHinted) => {
      const quote = (text) =>
        /^\s|\s$|["\n]/.test(text) || text.includes(separator) ? `"${text.replaceAll('"', '""')}"` : text;
      const text = [["x", "y"], ...body].map((cells) => cells.map(quote).join(separator)).join("\r\n");

      expect((await read(text, isHinted ? ["y"] : [])).cases).toEqual(body.map(([x, y]) => ({ x, y })));
    },
  );

  await fc.assert(property, { seed: 1, numRuns: 300 });
});
