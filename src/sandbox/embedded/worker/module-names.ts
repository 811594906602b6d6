// Two forms of import and export that Sucrase turns into broken code, and the edits that get them past it.

import type { Edit, Syntax } from "./syntax";

const PLACEHOLDER = /(\.|["'])__quoted_([\da-f]*)_(["']?)/g;

/** The tokens of each import or export that lists names, from its keyword to the end of the list. */
function nameLists(syntax: Syntax): number[][] {
  return syntax.topLevel().flatMap((start) => {
    if (!/^(import|export)$/.test(syntax.word(start))) return [];
    if (syntax.phrase(start, 3) === "export*as") return [[start, start + 3]];

    const ahead = /^import\w*,?\{/.test(syntax.phrase(start, 4)) ? [1, 2, 3] : [1];
    const opening = ahead.map((step) => start + step).find((index) => syntax.word(index) === "{");
    if (opening === undefined) return [];

    return [Array.from({ length: syntax.closing(opening, "{", "}") - start + 1 }, (_, step) => start + step)];
  });
}

/** Makes a name of each that is quoted, as in `export { f as "module.exports" }`. */
export function unquoteNames(syntax: Syntax): Edit[] {
  const quoted = nameLists(syntax).flatMap((list) => list.filter((index) => /^["']/.test(syntax.word(index))));
  const toHex = (name: string): string =>
    name.replace(/./gs, (unit) => unit.charCodeAt(0).toString(16).padStart(4, "0"));

  return quoted.map((index) => syntax.edit(index, `__quoted_${toHex(syntax.word(index).slice(1, -1))}_`));
}

/** Undoes `unquoteNames`, in compiled code or in JSON. */
export function requoteNames(code: string): string {
  return code.replace(PLACEHOLDER, (_whole, before: string, hex: string, after: string) => {
    const name = JSON.stringify(hex.replace(/.{4}/g, (unit) => String.fromCharCode(parseInt(unit, 16))));
    return before === "." ? `[${name}]${after}` : name;
  });
}

/** Marks as a type what is exported after `import type`, which Sucrase would take for a value. */
export function markExportedTypes(syntax: Syntax): Edit[] {
  const types = importedTypes(syntax);
  const isOwn = ([start = 0, ...rest]: number[]): boolean =>
    syntax.word(start) === "export" && syntax.word(start + rest.length + 1) !== "from";

  return nameLists(syntax)
    .filter(isOwn)
    .flat()
    .filter((index) => /^[{,]$/.test(syntax.word(index - 1)) && types.includes(syntax.word(index)))
    .map((index) => syntax.edit(index, `type ${syntax.word(index)}`));
}

function importedTypes(syntax: Syntax): string[] {
  const starts = syntax.topLevel().filter((index) => syntax.phrase(index, 2) === "importtype");

  return starts.flatMap((start) => {
    const names: string[] = [];
    for (let index = start + 2; !/^(from|=|)$/.test(syntax.word(index)); index += 1)
      if (/^(,|\}|from)$/.test(syntax.word(index + 1))) names.push(syntax.word(index));

    return names.filter((name) => /\w/.test(name));
  });
}
