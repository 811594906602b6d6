// Projects with packages in node_modules.

import { fails, manifest, nodeFile, passes, refused, vitestFile, warns } from "./kinds.fixture";

/** The files of a package. `name` may be a path to one that is nested. */
function installed(name, fields, files = {}) {
  const all = { "package.json": JSON.stringify({ name: name.split("node_modules/").at(-1), ...fields }), ...files };
  return Object.fromEntries(Object.entries(all).map(([path, text]) => [`node_modules/${name}/${path}`, text]));
}

function project(script, type, test, packages) {
  const names = Object.keys(packages).flatMap((path) => /^node_modules\/((?:@[^/]+\/)?[^/]+)\//.exec(path)?.[1] ?? []);
  const dependencies = Object.fromEntries(names.map((name) => [name, "*"]));

  return { ...manifest(script, { type, dependencies }), "a.test.js": test, ...packages };
}

const importing = (imports, check, packages, script = "node --test") =>
  project(script, "module", nodeFile(`${imports}\ntest("a", async () => assert.ok(${check}));`), packages);
const requiring = (check, packages) =>
  project("node --test", "commonjs", `require("node:test")("a", () => require("assert")(${check}));`, packages);
const inVitest = (imports, check, packages) =>
  project(
    "vitest run",
    "module",
    vitestFile(`${imports}\ntest("a", async () => expect(${check}).toBe(true));`),
    packages,
  );
const inJest = (code, check, packages) =>
  project("jest", "commonjs", `${code}\ntest("a", () => expect(${check}).toBe(true));`, packages);

const common = (value) => `module.exports = ${value};`;
const modern = (value) => `export default ${value};`;
const refusesWith = (code) => `await import("oak/x").then(() => false, (error) => error.code === "${code}")`;

const PLAIN = installed("oak", {}, { "index.js": common(1), "lib/leaf.js": common(2), "data.json": "3" });
const MODERN = installed("oak", { type: "module", exports: "./i.js" }, { "i.js": "export const n = () => 1;" });
const COMPILED = installed("oak", {}, { "index.js": "exports.__esModule = true; exports.default = 1; exports.n = 2;" });
const DUAL = installed(
  "oak",
  { exports: { browser: "./none.js", development: "./d.mjs", import: "./i.mjs", require: "./r.cjs" } },
  { "d.mjs": modern('"development"'), "i.mjs": modern('"import"'), "r.cjs": common('"require"') },
);
const exporting = (exports) => installed("oak", { exports }, { "x.js": common(1), "lib/x.js": common(2) });
const through = (code, fields = { type: "module" }) =>
  installed("elm", { dependencies: { oak: "*" }, ...fields }, { "index.js": code });
const trying = (name) => `try { require("${name}"); } catch (error) { module.exports = error.code; }`;

export const packages = [
  passes(
    "an index, a file and JSON",
    requiring('require("oak") + require("oak/lib/leaf") === require("oak/data")', PLAIN),
  ),
  passes(
    "a main with no extension",
    importing('import n from "@wood/oak";', "n", installed("@wood/oak", { main: "lib/o" }, { "lib/o.js": common(1) })),
  ),
  passes(
    "a main that is missing",
    requiring('require("oak")', installed("oak", { main: "gone.js" }, { "index.js": common(1) })),
  ),
  passes(
    "JSON before a package's TypeScript",
    requiring('require("oak/n") === 1', installed("oak", {}, { "n.json": "1", "n.ts": "export {};" })),
  ),
  passes(
    "a nested version",
    requiring('require("oak") === 1 && require("elm") === 9', {
      ...PLAIN,
      ...through(common('require("oak")'), {}),
      ...installed("elm/node_modules/oak", {}, { "index.js": common(9) }),
    }),
  ),
  passes(
    "a package with no type in a module project",
    importing(
      'import n from "oak";',
      "n",
      installed("oak", {}, { "index.js": "sloppy = 1; module.exports = sloppy;" }),
    ),
  ),
  fails("an imported file with no extension", importing('import "oak/lib/leaf";', "true", PLAIN), /in full/),
  passes("the same under Vitest", inVitest('import n from "oak/lib/leaf";', "n === 2", PLAIN)),
  fails(
    "the same from a package under Vitest",
    inVitest('import "elm";', "true", { ...PLAIN, ...through('import "oak/lib/leaf";') }),
    /in full/,
  ),
  passes(
    "a package that shares a built-in's name",
    requiring('require("punycode/") === 1', installed("punycode", {}, { "index.js": common(1) })),
  ),

  passes("module.require", requiring('module.require("oak")', PLAIN)),
  passes("the import condition", importing('import by from "oak";', 'by === "import"', DUAL)),
  passes("the require condition", requiring('require("oak") === "require"', DUAL)),
  passes(
    "a condition from a flag",
    importing('import by from "oak";', 'by === "development"', DUAL, "node --conditions development --test"),
  ),
  passes("Vitest's conditions", inVitest('import by from "oak";', 'by === "development"', DUAL)),
  passes("Jest's conditions", inJest("", 'require("oak") === "require"', DUAL)),
  fails(
    "a package that can only be imported",
    requiring('require("oak")', exporting({ import: "./x.js" })),
    /"exports"/,
  ),
  passes(
    "the closest pattern",
    importing('import n from "oak/l/x";', "n === 2", exporting({ "./*": "./*.js", "./l/*": "./lib/*.js" })),
  ),
  passes("a fallback", requiring('require("oak")', exporting(["no:such", { browser: "./b.js" }, "./x.js"]))),
  ...Object.entries({
    "a path that is not exported": [{ ".": "./x.js" }, "ERR_PACKAGE_PATH_NOT_EXPORTED"],
    "a path that null hides": [{ "./*": "./*.js", "./x": null }, "ERR_PACKAGE_PATH_NOT_EXPORTED"],
    "null under a condition": [{ "./x": { node: null, default: "./x.js" } }, "ERR_PACKAGE_PATH_NOT_EXPORTED"],
    "a target outside the package": [{ "./x": "./../oak/x.js" }, "ERR_INVALID_PACKAGE_TARGET"],
    "subpaths beside conditions": [{ "./x": "./x.js", import: "./x.js" }, "ERR_INVALID_PACKAGE_CONFIG"],
    "a target with no extension": [{ "./x": "./x" }, "ERR_MODULE_NOT_FOUND"],
  }).map(([name, [exports, code]]) => passes(name, importing("", refusesWith(code), exporting(exports)))),
  passes(
    "a #name for another package",
    importing('import n from "elm";', "n === 2", {
      ...PLAIN,
      ...through('export { default } from "#oak/leaf";', { type: "module", imports: { "#oak/*": "oak/lib/*.js" } }),
    }),
  ),
  passes(
    "a package that imports itself",
    requiring(
      'require("oak") === 2',
      installed(
        "oak",
        { exports: { ".": "./a.js", "./b": "./c.js" } },
        { "a.js": common('require("oak/b")'), "c.js": common(2) },
      ),
    ),
  ),
  passes("import.meta.resolve", importing("", 'import.meta.resolve("oak").endsWith("/node_modules/oak/i.mjs")', DUAL)),

  passes("a compiled default under Node", importing('import all from "oak";', "all.default === 1", COMPILED)),
  passes("a compiled default under Vitest", inVitest('import one, { n } from "oak";', "one + n === 3", COMPILED)),
  passes(
    "a compiled default in a package under Vitest",
    inVitest('import { n } from "elm";', "n === 1", {
      ...COMPILED,
      ...through('import all from "oak"; export const n = all.default;'),
    }),
  ),
  passes(
    "a compiled package with no default under Vitest",
    inVitest(
      'import all from "oak";',
      "all.n === 2",
      installed("oak", {}, { "index.js": "exports.__esModule = true; exports.n = 2;" }),
    ),
  ),
  passes(
    "names that CommonJS passes on",
    importing('import { n } from "elm";', "n === 2", { ...COMPILED, ...through(common('require("oak")'), {}) }),
  ),
  passes(
    "a package that awaits",
    importing('import n from "oak";', "n", installed("oak", { type: "module" }, { "index.js": modern("await 1") })),
  ),
  passes("a required module package", requiring('require("oak").n()', MODERN)),
  warns("a module package under Jest", inJest("", 'require("oak").n() === 1', MODERN), "oak"),

  passes(
    "Vitest's mock, which a package does not see",
    inVitest('import a from "oak"; import b from "elm"; vi.mock("oak", () => ({ default: 5 }));', "a - b === 4", {
      ...PLAIN,
      ...through('export { default } from "oak";'),
    }),
  ),
  passes(
    "Jest's mock, which a package sees",
    inJest('jest.mock("oak", () => 5);', 'require("elm") === 5', {
      ...PLAIN,
      ...through(common('require("oak")'), {}),
    }),
  ),
  passes("Jest's twin of a package", inJest("", 'require("oak") === 5', { ...PLAIN, "__mocks__/oak.js": common(5) })),
  passes(
    "a package after vi.resetModules",
    inVitest('import { n } from "oak"; vi.resetModules();', '(await import("oak")).n === n', MODERN),
  ),
  passes(
    "a plug-in for Chai",
    project(
      "mocha a.test.js",
      "module",
      'import { expect, use } from "chai"; import loose from "oak"; use(loose); it("a", () => { expect(1).to.equal("1"); });',
      installed("oak", {}, { "index.js": common('(chai) => chai.Assertion.addMethod("equal", () => {})') }),
    ),
  ),
  passes(
    "a package that is preloaded",
    importing("", "tree", installed("oak", {}, { "index.js": "globalThis.tree = 1;" }), "node --require oak --test"),
  ),
  passes("a package's own tests", requiring("true", { ...PLAIN, "node_modules/oak/b.test.js": "throw 1;" })),

  passes(
    "an optional package that is missing",
    requiring(
      'require("oak") === "MODULE_NOT_FOUND"',
      installed(
        "oak",
        { optionalDependencies: { yew: "*" }, devDependencies: { yew: "*" } },
        { "index.js": trying("yew") },
      ),
    ),
  ),
  refused(
    "a needed package that is missing, behind a catch",
    requiring('require("oak")', installed("oak", { dependencies: { yew: "*" } }, { "index.js": trying("yew") })),
    /"yew".*npm install.*Include dependencies/,
  ),
  ...Object.entries({
    "an addon behind a catch": [{}, { "index.js": trying("./build/a.node"), "build/a.node": "" }],
    "a binding.gyp": [{}, { "index.js": common(1), "binding.gyp": "{}" }],
    "a binary for each platform": [{ optionalDependencies: { "@oak/linux-x64": "*" } }, { "index.js": common(1) }],
  }).map(([name, parts]) =>
    refused(name, requiring('require("oak")', installed("oak", ...parts)), /"oak" needs native code.*WebContainer/),
  ),
];
