// Projects that turn on Node's rules for ES modules and CommonJS.

import { fails, manifest, passes, underNode, underVitest, warns } from "./kinds.fixture";

const importing = (imports, check, more) => underNode(`${imports}\ntest("a", async () => assert.ok(${check}));`, more);
const fromCommonJs = (code, imports = "{ n }", check = "n") =>
  importing(`import ${imports} from "./m.cjs";`, check, { "m.cjs": code });

const requiring = (code, more) => ({
  ...manifest("node --test", {}),
  "a.test.js": `require("node:test")("a", () => { ${code} });`,
  ...more,
});

const SETS_FIRST = 'globalThis.stage = 1; import { stage } from "./m.js";';
const READS_STAGE = { "m.js": "export const stage = globalThis.stage;" };
const ONE = { "m.js": "export const n = 1;" };
const gathering = (second, more = "") =>
  importing('import { n } from "./all.js";', "n", {
    "all.js": `export * from "./m.js"; export * from "./other.js"; ${more}`,
    "m.js": "export const n = () => {};",
    "other.js": second,
  });
const mapping = (target, script = "node --test", type = "module") =>
  manifest(script, { type, imports: { "#m": target } });
const exporting = (exports) => manifest("node --test", { name: "own", type: "module", exports });

export const modules = [
  passes("a name assigned to exports", fromCommonJs("exports.n = 1;")),
  passes("a name in an exported object", fromCommonJs("const m = 1, n = 1; module.exports = { m: m, n };")),
  passes("a name defined on exports", fromCommonJs('Object.defineProperty(exports, "n", { value: 1 });')),
  passes("the whole of a CommonJS module", fromCommonJs("module.exports = { n: 1 };", "m", "m.n")),
  warns("a name after a computed value", fromCommonJs("const n = 1; module.exports = { m: 1 + 1, n };"), "m.cjs"),
  warns("a name assigned in bulk", fromCommonJs("Object.assign(module.exports, { n: 1 });"), "m.cjs"),
  warns("such a name through a namespace", fromCommonJs("module.exports = { n: 1 };", "* as m", "m.n"), "m.cjs"),
  warns(
    "such a name through import()",
    importing("", '(await import("./m.cjs")).n', { "m.cjs": "module.exports = { n: 1 };" }),
    "m.cjs",
  ),
  fails("a name that CommonJS lacks", fromCommonJs("exports.m = 1;", "{ n }", "!n"), /export named 'n'/),
  fails(
    "the default of a compiled module",
    fromCommonJs("exports.__esModule = true; exports.default = () => 1;", "f", "f()"),
    /not a function/,
  ),
  fails(
    "a name from JSON",
    importing('import { type } from "./package.json" with { type: "json" };', "type"),
    /export named 'type'/,
  ),
  fails("JSON through import()", importing("", 'await import("./package.json")'), /import attribute/),
  warns("a name that a built-in lacks", importing('import { slurp } from "node:fs";', "true"), "slurp"),
  fails("a built-in that does not exist", importing('import "node:files";', "true"), /node:files/),
  fails("a default that is missing", importing('import m from "./m.js";', "true", ONE), /export named 'default'/),
  fails(
    "a name from an empty module",
    importing('import { n } from "./m.js";', "!n", { "m.js": "" }),
    /export named 'n'/,
  ),
  fails(
    "a re-export that is missing",
    importing('import "./b.js";', "true", { ...ONE, "b.js": 'export { x } from "./m.js";' }),
    /export named 'x'/,
  ),
  fails(
    "a name that is missing in a cycle",
    importing('import "./b.js";', "true", {
      "b.js": 'import "./m.js"; export const b = 1;',
      "m.js": 'import { x } from "./b.js";',
    }),
    /export named 'x'/,
  ),
  fails(
    "a CommonJS name that changes later",
    fromCommonJs("exports.n = 0; exports.add = () => ++exports.n;", "{ n, add }", "add() === n"),
    /falsy|false/,
  ),
  fails(
    "a built-in's name, mocked on its default",
    importing(
      'import fs, { existsSync } from "node:fs"; mock.method(fs, "existsSync", () => true);',
      'existsSync("lost")',
    ),
    /falsy|false/,
  ),
  passes(
    "the usual names of built-ins",
    importing(
      'import { EventEmitter, once } from "node:events"; import { env } from "node:process"; import { log } from "node:console"; import { spawn } from "node:child_process";',
      "new EventEmitter() && once && env && log && spawn",
    ),
  ),
  fails("an import with no extension", importing('import "./m";', "true", ONE), /in full/),
  fails("an import() with no extension", importing("", 'await import("./m")', ONE), /in full/),
  fails("an import of a folder", importing('import "./lib";', "true", { "lib/index.js": "" }), /in full/),
  warns("TypeScript imported by JavaScript", importing('import "./m.ts";', "true", { "m.ts": "export {};" }), "m.ts"),
  fails(
    "code that expects to run before an import",
    importing(SETS_FIRST, "stage", READS_STAGE),
    /falsy|false|undefined/,
  ),
  fails(
    "the same under Vitest",
    underVitest(`${SETS_FIRST} test("a", () => expect(stage).toBe(1));`, READS_STAGE),
    /undefined/,
  ),
  fails(
    "a universal module in a module package",
    importing('import m from "./m.js";', "m", { "m.js": 'if (typeof module === "object") module.exports = 1;' }),
    /export named 'default'/,
  ),
  fails("sloppy code in a module package", importing('import "./m.js";', "true", { "m.js": "leak = 1;" }), /leak/),
  fails("`this` at the top of a module", importing("this.n = 1;", "true"), /undefined/),
  fails("an import in a .cjs file", fromCommonJs("export const n = 1;"), /CommonJS/),
  fails(
    "an import in a CommonJS package",
    underNode('test("a", () => {});', manifest("node --test", { type: "commonjs" })),
    /CommonJS/,
  ),
  passes("an import in a package with no type", underNode('test("a", () => {});', manifest("node --test", {}))),
  fails("await at the top of CommonJS", requiring('require("./m.cjs");', { "m.cjs": "await 1;" }), /CommonJS/),
  passes("a required ES module", requiring('require("./m.mjs").n.toFixed();', { "m.mjs": "export const n = 1;" })),
  fails(
    "a required module that awaits",
    requiring('require("./m.mjs");', { "m.mjs": "await 1; export {};" }),
    /top-level await/,
  ),
  fails("a required .cjs with no extension", requiring('require("./m");', { "m.cjs": "" }), /Cannot find module/),
  fails(
    "a return at the top of a module",
    importing('import "./m.js";', "true", { "m.js": "export {}; return;" }),
    /return/,
  ),
  warns("a name from two `export *` lines", gathering("export const n = () => {};"), "all.js"),
  passes("one function from two such lines", gathering('export * from "./m.js";')),
  passes("different names from two such lines", gathering("export const other = 1;")),
  passes("a module's own name over such a line's", gathering("export {};", "export const n = 2;")),
  passes(
    "quoted names",
    importing('import all, { "b-c" as n, "x.y" as m } from "./b.js";', "all + n + m.n === 3", {
      "m.js": `const n = 1; export { n, n as 'a "b"' };`,
      "b.js": `export { 'a "b"' as "b-c", n as "default" } from "./m.js"; export * as "x.y" from "./m.js";`,
    }),
  ),
  passes(
    "what a module gives to require",
    requiring('require("./m.mjs")();', { "m.mjs": 'const f = () => {}; export { f as "module.exports" };' }),
  ),
  passes(
    "import.meta.glob and ?raw under Vitest",
    underVitest(
      `import text from "./in/b.txt?raw";
      const later = import.meta.glob(["./in/*", "!**/*.js"], { query: "?raw", import: "default" });
      const now = import.meta.glob("/in/*.js", { eager: true });
      test("a", async () => {
        expect([Object.keys(later), await later["./in/b.txt"](), text]).toEqual([["./in/b.txt"], "<b>", "<b>"]);
        expect(now["/in/m.js"].n).toBe(1);
      });`,
      { "in/m.js": ONE["m.js"], "in/b.txt": "<b>", "in/.hidden": "" },
    ),
  ),
  passes("a #name", importing('import { n } from "#m";', "n", { ...ONE, ...mapping("./m.js") })),
  passes("a #name with fallbacks", importing('import { n } from "#m";', "n", { ...ONE, ...mapping(["./m.js"]) })),
  passes(
    "a #name with conditions",
    importing('import { n } from "#m";', "n", { ...ONE, ...mapping({ browser: "./none.js", node: "./m.js" }) }),
  ),
  passes("the package's own name", importing('import { n } from "own";', "n", { ...ONE, ...exporting("./m.js") })),
  passes(
    "the closest of the package's patterns",
    importing('import { n } from "own/lib/m";', "n", {
      ...ONE,
      ...exporting({ "./*": "./none/*.js", "./lib/*": "./*.js" }),
    }),
  ),
  fails(
    "a path that the package hides",
    importing('import "own/m.js";', "true", { ...ONE, ...exporting({ "./*": "./*", "./m.js": null }) }),
    /not defined by "exports"/,
  ),
  fails("a #name with no extension", importing('import "#m";', "true", { ...ONE, ...mapping("./m") }), /name in full/),
  fails(
    "a required #name with no extension",
    requiring('require("#m");', { "m.js": "", ...mapping("./m", "node --test", "commonjs") }),
    /name in full/,
  ),
  passes(
    "such a #name under Vitest",
    underVitest('import "#m"; test("a", () => {});', { ...ONE, ...mapping("./m", "vitest run") }),
  ),
  passes(
    "a #name for JSON",
    importing('import m from "#m" with { type: "json" };', "m", { "m.json": "1", ...mapping("./m.json") }),
  ),
  fails(
    "a JSON attribute on JavaScript",
    importing('import "./m.js" with { type: "json" };', "true", ONE),
    /not of type/,
  ),
  fails(
    "such an attribute in import()",
    importing("", 'await import("./m.js", { with: { type: "json" } })', ONE),
    /not of type/,
  ),
  warns(
    "required TypeScript under Vitest",
    underVitest('test("a", () => { require("./m.ts"); });', { "m.ts": "export const n: number = 1;" }),
    "m.ts",
  ),
];
