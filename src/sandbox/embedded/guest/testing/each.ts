// The tables of `test.each`, and the names that they give their tests.

import { format, inspect } from "node-inspect-extracted";

/** Rows from an array, or objects from a tagged template whose first line names the columns. */
export function rowsOf(table: unknown, cells: unknown[]): unknown[] {
  if (!Array.isArray(table) || table.length === 0) throw new TypeError("`.each` needs a table with at least one row.");
  if (!("raw" in table)) return table;

  const columns = String(table[0])
    .split("|")
    .map((name) => name.trim());
  if (cells.length % columns.length !== 0) throw new TypeError("A row of the `.each` table lacks a cell.");

  return Array.from({ length: cells.length / columns.length }, (_row, row) =>
    Object.fromEntries(columns.map((name, column) => [name, cells[row * columns.length + column]])),
  );
}

export function titleOf(template: string, values: unknown[], index: number): string {
  const unused = [...values];
  const show = (value: unknown): string => inspect(value, { breakLength: Infinity });

  return template.replace(/%[sdifjoOp#$%]|\$(#|\w+(?:\.\w+)*)/g, (mark, path?: string) => {
    if (mark === "%%") return "%";
    if (mark.endsWith("#")) return String(index);
    if (mark === "%$") return String(index + 1);

    if (path) {
      const [row] = values;
      const keys = path.split(".");
      if (typeof row !== "object" || row === null || !((keys[0] ?? "") in row)) return mark;

      const value = keys.reduce<unknown>((owner, key) => Reflect.get(Object(owner), key), row);
      return typeof value === "string" ? value : show(value);
    }

    if (unused.length === 0) return mark;
    return /[oOp]/.test(mark) ? show(unused.shift()) : format(mark, unused.shift());
  });
}
