// Turns a JavaScript or TypeScript module into the source of a function, keeping its line numbers.
// ES modules become CommonJS, as under Jest and Vitest: the two kinds then mix freely, and modules can be mocked.

import { parse, type Program } from "acorn";
import { transform, type Transform } from "sucrase";
import type { ModuleShape } from "../bridge";
import { isInPackage } from "../package-paths";
import { hoistMocks } from "./hoist";
import { markExportedTypes, requoteNames, unquoteNames } from "./module-names";
import { Syntax, type Edit } from "./syntax";
import { checkFileKind, checkSyntax, explainParseError } from "./unsupported-syntax";
import { inWorkspace } from "./volume";

interface Transpiled {
  code: string;
  shape: ModuleShape;
}

const PARAMETERS = "exports, require, module, __filename, __dirname, __import, __mocks";

/** The last version seen at each path, so that a second run transpiles only what changed. */
const cache = new Map<string, { source: string; result: Transpiled }>();

export function transpile(path: string, source: string): Transpiled {
  const known = cache.get(path);
  if (known?.source === source) return known.result;

  try {
    const result = translate(path, source.replace(/^\uFEFF/, "").replace(/^#!/, "//"));
    cache.set(path, { source, result });
    return result;
  } catch (error) {
    const { loc } = error as { loc?: { line: number } };
    if (!loc) throw error;

    // A report points at the project's own line, so a package's must be in the words.
    const place = `${path}:${loc.line}`;
    if (isInPackage(path) && error instanceof SyntaxError) error.message += ` in ${inWorkspace(place)}`;
    throw Object.assign(error as Error, { place });
  }
}

function translate(path: string, source: string): Transpiled {
  const isTypeScript = /\.[cm]?tsx?$/.test(path);
  const isJsx = path.endsWith("x");
  const syntax = readSyntax(path, source, isJsx, isTypeScript);

  const unquoted = unquoteNames(syntax);
  if (unquoted.length > 0) {
    const { code, shape } = translate(path, applyEdits(source, unquoted));
    return { code: requoteNames(code), shape: JSON.parse(requoteNames(JSON.stringify(shape))) as ModuleShape };
  }

  const mocks = hoistMocks(syntax, "__mocks");
  const shape = syntax.shape();
  shape.hasTopLevelAwait ||= mocks.isAsync;

  const edited = applyEdits(source, [
    ...syntax.importEdits("__import"),
    ...mocks.edits,
    ...(isTypeScript ? markExportedTypes(syntax) : []),
    ...(shape.isEsm ? [...syntax.splitExports(), ...syntax.renameRequire("__import.require")] : []),
  ]);

  const wanted = { imports: shape.isEsm, typescript: isTypeScript, jsx: isJsx };
  const transforms = (Object.keys(wanted) as (keyof typeof wanted & Transform)[]).filter((name) => wanted[name]);
  const options = { transforms, disableESTransforms: true, jsxRuntime: "automatic" as const };
  const body = transforms.length > 0 ? withYieldingStars(transform(edited, options).code) : edited;

  const others = transforms.filter((name) => name !== "imports");
  const untyped = (): string =>
    others.length > 0 ? transform(source, { ...options, transforms: others }).code : source;
  const module = shape.isEsm ? parseModule(untyped(), isTypeScript) : undefined;

  const functions = syntax.exportedFunctions().map((name) => `exports.${name} = ${name};`);
  const early = functions.join("") + mocks.calls + hoistedImports(module);

  // The inner function lets a module declare its own `require` or `__dirname`.
  const strict = shape.isEsm ? '"use strict";' : "";
  const opening = `${shape.hasTopLevelAwait ? "async " : ""}function () {${strict}${early}`;
  return { shape, code: `(function (${PARAMETERS}) { return (${opening}${body}\n}).call(this); })` };
}

function readSyntax(path: string, source: string, isJsx: boolean, isTypeScript: boolean): Syntax {
  checkFileKind(path);

  try {
    const syntax = new Syntax(source, isJsx, isTypeScript);
    checkSyntax(syntax);
    return syntax;
  } catch (error) {
    throw error instanceof SyntaxError ? explainParseError(error, path, source) : error;
  }
}

/** A module's own export replaces one from `export *`. Sucrase's helper for that line would refuse the assignment. */
function withYieldingStars(code: string): string {
  const setter = "set: (value) => Object.defineProperty(exports, key, { value, writable: true })";
  return code.replace("configurable: true, get: () => obj[key]", `$&, ${setter}`);
}

/** A name declared or exported twice breaks a module, and not the CommonJS made of it. QuickJS finds other errors. */
function parseModule(code: string, isTypeScript: boolean): Program | undefined {
  try {
    return parse(code, { ecmaVersion: "latest", sourceType: "module" });
  } catch (error) {
    // An ambient declaration leaves nothing behind for its export to name.
    const isUndefined = !isTypeScript && /Export .* is not defined/.test(String(error));
    if (isUndefined || /already been declared|Duplicate export|'return' outside/.test(String(error))) throw error;

    return undefined;
  }
}

/** Imports run before a module's own code, wherever they stand. Sucrase leaves them in place. */
function hoistedImports(module: Program | undefined): string {
  const sources = module?.body.map((statement) => ("source" in statement ? statement.source?.raw : undefined)) ?? [];
  const firstCode = sources.indexOf(undefined);
  if (firstCode < 0 || !sources.slice(firstCode).some(Boolean)) return "";

  const imports = sources.flatMap((source) => (source ? `require(${source});` : []));
  return `Object.defineProperty(exports, "__esModule", { value: true });${imports.join("")}`;
}

function applyEdits(source: string, edits: Edit[]): string {
  return edits
    .sort((a, b) => b.start - a.start)
    .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), source);
}
