// The tables of `test.each`, and the names that they give their tests. Snapshots are stored under those names.

import { format as prettyFormat } from "@vitest/pretty-format";
import { format as vitestFormat, objDisplay } from "@vitest/utils/display";
import { format } from "node-inspect-extracted";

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

export function vitestTitle(template: string, values: unknown[], index: number): string {
  const unused = [...values];
  const [row] = values;
  const hasFields = typeof row === "object" && row !== null && !Array.isArray(row);

  return template.replace(/%[sdjifoOc#$%]|\$([$\w.]+)/g, (mark, path?: string) => {
    // Vitest spends a value even on `%%`.
    if (!path) return positionFor(mark, index) ?? vitestFormat(mark, unused.shift());

    if (/^\d+$/.test(path)) return objDisplay(values[Number(path)]);
    return hasFields ? objDisplay(valueAt(row, path)) : mark;
  });
}

export function jestTitle(template: string, values: unknown[], index: number): string {
  const unused = [...values];
  const [row] = values;
  const show = (value: unknown): string => prettyFormat(value, { maxDepth: 1, min: true });

  return template.replace(/%[sdifjoOp#$%]|\$(#|\w[\w.]*)/g, (mark, path?: string) => {
    if (mark === "%%") return "%";
    if (path === "#") return String(index);
    if (!path) {
      const next = (): string => (mark === "%p" ? show(unused.shift()) : format(mark, unused.shift()));
      return positionFor(mark, index) ?? (unused.length > 0 ? next() : mark);
    }

    const [name = ""] = path.split(".");
    if (typeof row !== "object" || row === null || !Object.hasOwn(row, name)) return mark;

    const value = valueAt(row, path);
    return Object(value) === value ? show(value) : String(value);
  });
}

function positionFor(mark: string, index: number): string | undefined {
  return { "%#": String(index), "%$": String(index + 1) }[mark];
}

function valueAt(row: unknown, path: string): unknown {
  return path
    .split(".")
    .filter(Boolean)
    .reduce((owner, key) => Reflect.get(Object(owner), key) as unknown, row);
}
