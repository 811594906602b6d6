// What a real runner cannot judge: aliases that need its set-up, and the words for what the sandbox lacks.

import { describe, expect, test } from "vitest";
import { isInconclusive } from "../../core/inconclusive";
import { createTree } from "../../workspace/tree";
import { runTests, sandbox, within } from "./sandbox.fixture";

const PASSED = { ok: true, passed: 1, errors: [], warnings: [] };
const PASSING = 'test("a", () => {});';

const codesOf = ({ errors }) => errors.map(({ problem }) => problem.code);
const options = (compilerOptions) => JSON.stringify({ compilerOptions });

describe("tsconfig.json", () => {
  const importing = (name, files) =>
    runTests({
      "src/n.ts": "export const n = 1;",
      "test/a.test.ts": `import { n } from "${name}"; test("a", () => expect(n).toBe(1));`,
      ...files,
    });
  const AT = { paths: { "@/*": ["./src/*"] } };

  test.each([
    ["a pattern", "@/n", { "tsconfig.json": options(AT) }],
    ["a name that ends in .js", "@/n.js", { "tsconfig.json": options(AT) }],
    ["a whole name", "n", { "tsconfig.json": options({ paths: { n: ["./src/n.ts"] } }) }],
    ["baseUrl alone", "n", { "tsconfig.json": options({ baseUrl: "src" }) }],
    ["paths from baseUrl", "~/n", { "tsconfig.json": options({ baseUrl: "src", paths: { "~/*": ["none/*", "*"] } }) }],
    ["the closest pattern", "@/s/n", { "tsconfig.json": options({ paths: { "@/*": ["./*"], "@/s/*": ["./src/*"] } }) }],
    [
      "a name like a built-in's",
      "constants/n",
      { "tsconfig.json": options({ paths: { "constants/*": ["./src/*"] } }) },
    ],
    [
      "comments and trailing commas",
      "@/n",
      { "tsconfig.json": '\uFEFF{ // a\n"compilerOptions": { /* b */ "paths": { "@/*": ["./src/*",], }, }, }' },
    ],
    [
      "a base, whose paths start from its own folder",
      "@/n",
      { "tsconfig.json": '{ "extends": "./c/base" }', "c/base.json": options({ paths: { "@/*": ["../src/*"] } }) },
    ],
    [
      "the last of several bases, in a package",
      "@/n",
      {
        "tsconfig.json": '{ "extends": ["./a.json", "@team/base", "@absent/base"] }',
        "a.json": JSON.stringify({ extends: "./tsconfig.json", compilerOptions: { paths: { "@/*": ["./none/*"] } } }),
        "node_modules/@team/base/tsconfig.json": options({ paths: { "@/*": ["${configDir}/src/*"] } }),
      },
    ],
    [
      "a reference",
      "@/n",
      { "tsconfig.json": '{ "references": [{ "path": "./app.json" }] }', "app.json": options(AT) },
    ],
    ["an alias before a package", "n", { "tsconfig.json": options({ baseUrl: "src" }), "node_modules/n/index.js": "" }],
  ])("gives %s", async (_name, specifier, files) => {
    expect(await importing(specifier, files)).toMatchObject(PASSED);
  });

  test("is followed with a warning where the runner is not set up to read it", async () => {
    const script = { "package.json": '{ "scripts": { "test": "vitest run --globals" } }' };
    const report = await importing("@/n", { ...script, "tsconfig.json": options(AT) });

    expect(report).toMatchObject({ ok: true, warnings: [{ code: "embedded_alias_followed" }] });
  });

  test("is not read for a package that such a runner finds", async () => {
    const files = { "package.json": '{ "scripts": { "test": "vitest run --globals" } }', "tsconfig.json": "{ oops" };
    expect(await importing("n", { ...files, "node_modules/n/index.js": "exports.n = 1;" })).toMatchObject(PASSED);
  });

  test("gives a mock and an import one module", async () => {
    const test =
      'import { n } from "../src/n"; jest.mock("@/n", () => ({ n: 2 })); test("a", () => expect(n).toBe(2));';
    expect(await importing("", { "tsconfig.json": options(AT), "test/a.test.ts": test })).toMatchObject(PASSED);
  });

  test.each([
    ["an alias that leads nowhere", options({ paths: { "@/*": ["./none/*"] } }), /No file is where the paths/],
    ["an alias that it lacks", "{}", /aliases only from the paths in tsconfig\.json/],
    ["its own syntax error", "{ oops", /tsconfig\.json is not valid JSON/],
  ])("explains %s", async (_name, config, message) => {
    expect((await importing("@/n", { "tsconfig.json": config })).errors[0].problem.message).toMatch(message);
  });
});

describe("a package", () => {
  const THROWING = { "node_modules/oak/index.js": '\nmodule.exports = () => { throw new Error("no"); };' };

  test("that throws fails at the project's own line", async () => {
    const report = await runTests({ ...THROWING, "a.test.js": 'test("a", () => {\n\n  require("oak")();\n});' });
    expect(report.tests[0].failure).toMatchObject({ message: "no", file: "a.test.js", line: 3 });
  });

  test("that cannot be parsed is named, at the line that loads it", async () => {
    const { errors } = await runTests({ "node_modules/oak/index.js": "const = 1;", "a.test.js": '\nrequire("oak");' });

    expect(errors).toMatchObject([{ file: "a.test.js", line: 2 }]);
    expect(errors[0].problem.message).toContain("node_modules/oak/index.js:1");
  });

  test("holds no tests, even for a glob that asks for them", async () => {
    const tree = createTree({ "a.test.js": PASSING, "node_modules/oak/b.test.js": "throw 1;" });
    expect(await sandbox.runTests(tree, { ...within(), files: ["**/*.test.js"] })).toMatchObject(PASSED);
  });

  test("gives way to the sandbox's own of that name", async () => {
    const names = ["vitest", "chai", "events"];
    const files = Object.fromEntries(names.map((name) => [`node_modules/${name}/index.js`, "throw 1;"]));
    const imports = names.map((name) => `import "${name}";`).join("");

    expect(await runTests({ ...files, "a.test.js": imports + PASSING })).toMatchObject(PASSED);
  });

  test("need not be there, or be loadable, if it is mocked", async () => {
    const report = await runTests({
      "package.json": '{ "dependencies": { "oak": "1", "elm": "1" } }',
      "node_modules/elm/binding.gyp": "",
      "a.test.js": `import "oak"; import "elm"; vi.mock("oak", () => ({})); vi.mock("elm", () => ({})); ${PASSING}`,
    });

    expect(report).toMatchObject(PASSED);
  });

  test.each([
    ["native", { "node_modules/oak/package.json": '{ "gypfile": true }' }, "embedded_native_package"],
    ["missing", { "package.json": '{ "optionalDependencies": { "oak": "1" } }' }, "embedded_needs_package"],
  ])("that is %s leaves the run inconclusive, whatever catches it", async (_name, files, code) => {
    const report = await runTests({
      ...files,
      "a.test.js": 'test("a", () => expect(() => require("oak")).toThrow());',
    });

    expect(codesOf(report)).toEqual([code]);
    expect(isInconclusive(report)).toBe(true);
  });

  test("of a monorepo is its folder in the project, and one module by either name", async () => {
    const report = await runTests({
      "node_modules/.links.json": '{ "node_modules/@own/oak": "packages/oak" }',
      "packages/oak/package.json": '{ "exports": "./oak.ts" }',
      "packages/oak/oak.ts": "export const tree: object = {};",
      "a.test.js": 'test("a", () => expect(require("@own/oak").tree).toBe(require("./packages/oak/oak").tree));',
    });

    expect(report).toMatchObject(PASSED);
  });

  test("can be used from the shell", async () => {
    const tree = createTree({ "node_modules/oak/index.js": "module.exports = 7;" });
    expect(await sandbox.exec(tree, `node -p 'require("oak")'`, within())).toMatchObject({
      output: "7\n",
      changes: [],
    });
  });
});

describe("syntax", () => {
  const loading = (file, code) => runTests({ [file]: `\n${code}`, "a.test.js": `import "./${file}"; ${PASSING}` });

  test.each([
    ["decorators", "m.ts", "class A { @logged go() {} }"],
    ["decorators", "m.ts", "@sealed export class A {}"],
    ["decorators", "m.ts", "class A { constructor(@inject() b: string) {} }"],
    ["decorators", "m.js", "export default @sealed class {}"],
    ["`accessor` fields", "m.ts", "class A { accessor n = 1; }"],
    ["`accessor` fields", "m.js", "class A { static accessor #n; }"],
    ["namespaces", "m.ts", "namespace A { export const n = 1; }"],
    ["JSX", "m.js", "export const a = <b>c</b>;"],
    ["Flow", "m.js", "/* @flow */ export const n: ?number = 1;"],
    ["`import defer`", "m.js", 'import defer * as a from "./a.js";'],
    ["`import source`", "m.js", 'import source a from "./a.wasm";'],
    ["`export name from`", "m.js", 'export a from "./a.js";'],
    ["pipeline", "m.js", "export const n = 1 |> String;"],
    ["`do` expressions", "m.js", "export const n = do { 1 };"],
    ["`throw` expressions", "m.js", "export const f = () => throw 1;"],
    ["`::`", "m.js", "export const f = console::console.log;"],
    ["import.meta.glob", "m.js", 'import.meta.glob("./*.js", { base: "/" });'],
    ["?url", "m.js", 'import "./m.js?url";'],
  ])("names %s in %s: %s", async (feature, file, code) => {
    const { errors } = await loading(file, code);

    expect(errors).toMatchObject([{ problem: { code: "embedded_unsupported" }, file, line: 2 }]);
    expect(errors[0].problem.params.feature).toContain(feature);
  });

  test("names standard JavaScript that is beyond the engine", async () => {
    const { errors } = await loading("m.js", `/${"(a)".repeat(300)}/;`);
    expect(errors[0].problem.params.feature).toMatch(/^this syntax \(QuickJS says ".+"\)$/);
  });

  test("names a file that is not a script", async () => {
    expect((await loading("m.css", "")).errors[0].problem.params.feature).toBe("importing .css files");
  });

  test.each([
    ["m.js", 'const accessor = "@a"; for (const key in accessor) key; class A { accessor\nb; accessor() {} }'],
    ["m.ts", "const accessor = 1 as number; accessor as unknown; declare class A { accessor n: number }"],
    ["m.ts", 'import type { A, B as C } from "none"; import { type D } from "none"; export { A, C as E, D };'],
    ["m.ts", 'import type A from "none"; import type * as B from "none"; export { A, B };'],
    ["m.ts", "export const enum A { B } export abstract class C { constructor(private d = A.B) {} }"],
    ["m.js", "class A { static #n = 1; static { #n in A; } } /[\\p{L}--a]/v; { using a = null; }"],
  ])("runs %s: %s", async (file, code) => {
    expect(await loading(file, code)).toMatchObject(PASSED);
  });

  test.each(["const = 1;", "let n: number = 1;", "let a; let a;", "/(/;", "break;"])(
    "takes `%s` for the project's mistake",
    async (code) => {
      expect(codesOf(await loading("m.js", code))).toEqual(["tests_error"]);
    },
  );
});
