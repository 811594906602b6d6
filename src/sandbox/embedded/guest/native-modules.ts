// Node's own rules for ES modules. Jest and Vitest relax them, and so does turning a module into CommonJS.

import posix from "path-browserify";
import { EVALUATED, ROOT, type Import } from "../bridge";
import { isInPackage, packageAround } from "../package-paths";
import { facts } from "./module-facts";
import { run } from "./testing/tasks";

const views = new WeakMap<object, object>();
const facades = new WeakMap<object, object>();

export function isNativeModule(path: string): boolean {
  return isDeclaredModule(path) || (path.endsWith(".js") && typeOf(path) !== "commonjs" && hasModuleSyntax(path));
}

/** By its name or by its package.json. */
export function isDeclaredModule(path: string): boolean {
  return path.endsWith(".mjs") || (path.endsWith(".js") && typeOf(path) === "module");
}

/** As opposed to CommonJS or JSON. */
export function isModule(path: string): boolean {
  return !path.endsWith(".json") && (isNativeModule(path) || facts.shapeOf(path).isEsm);
}

/** Code from `node -e` is not the package's. */
function typeOf(path: string): string {
  return path.endsWith(`/${EVALUATED}`) ? "" : facts.packageType(path);
}

export function hasModuleSyntax(path: string): boolean {
  const { isEsm, hasTopLevelAwait } = facts.shapeOf(path);
  return isEsm || hasTopLevelAwait;
}

export function checkCommonJsSyntax(path: string): void {
  if (/\.c?js$/.test(path) && hasModuleSyntax(path))
    throw new SyntaxError(`${nameOf(path)} is CommonJS, so it cannot use import, export or top-level await`);
}

export function checkJsonImport(path: string, wantsJson: boolean): void {
  if (path.endsWith(".json") === wantsJson) return;

  const fault = wantsJson ? 'is not of type "json"' : 'needs an import attribute of type "json"';
  throw new TypeError(`Module "${nameOf(path)}" ${fault}`);
}

/** Throws for a name that the module at `path` does not provide, and warns of one that Node may not find. */
export function checkNames({ specifier, names, isNamespace }: Import, path: string, exports: object): void {
  const isJson = path.endsWith(".json");
  const isCommonJs = !isJson && !isModule(path);
  const plain = isCommonJs ? plainExportsOf(path, new Set()) : [];

  const isProvided = (name: string): boolean =>
    name === "default" && (isJson || isCommonJs) ? true : !isJson && (name in exports || plain.includes(name));
  const missing = names.find((name) => !isProvided(name));
  if (missing)
    throw new SyntaxError(`The requested module '${specifier}' does not provide an export named '${missing}'`);
  if (!isCommonJs) return;

  const wanted = [...names, ...(isNamespace ? Object.keys(exports) : [])];
  doubtImports(
    wanted.filter((name) => name !== "default" && !plain.includes(name)),
    nameOf(path),
  );
}

function plainExportsOf(path: string, seen: Set<string>): string[] {
  if (seen.has(path) || path.endsWith(".json")) return [];
  seen.add(path);

  const { plainExports, reexports } = facts.shapeOf(path);
  const sources = reexports.flatMap((specifier) => facts.find(specifier, posix.dirname(path), "require") ?? []);
  return [...plainExports, ...sources.flatMap((source) => plainExportsOf(source, seen))];
}

export function doubtImports([name]: string[], module: string): void {
  if (name !== undefined) run.reporter?.differed("import", `${name} (${module})`);
}

/** Node leaves out a name that two `export *` lines provide, unless both lead to one variable, which cannot be seen here. */
export function doubtSharedExports(path: string, sources: object[]): void {
  const seen = new Map<string, unknown>();

  for (const [name, value] of sources.flatMap((source): [string, unknown][] => Object.entries(source))) {
    const isSameObject = Object(value) === value && seen.get(name) === value;
    if (name !== "default" && seen.has(name) && !isSameObject) doubtImports([name], nameOf(path));
    seen.set(name, value);
  }
}

export function doubtTypeScript(path: string): void {
  if (/\.([cm]?ts|[jt]sx)$/.test(path)) run.reporter?.differed("types", nameOf(path));
}

/** For a runner that compiles the project's own modules and no package's. */
export function doubtModulePackage(path: string): void {
  const name = packageAround(path)?.name;
  if (name && facts.shapeOf(path).isEsm) run.reporter?.differed("module", name);
}

function nameOf(path: string): string {
  return path.replace(`${ROOT}/`, "");
}

/** Throws for what Node would refuse before or while it runs the module. */
export function checkNativeSyntax(path: string): void {
  const { commonJsUse } = facts.shapeOf(path);

  // A package may mention `require` in code that only a bundler reaches.
  if (commonJsUse && !isInPackage(path)) {
    const error = new ReferenceError(`${commonJsUse.name} is not defined in ES module scope`);
    throw Object.assign(error, { stack: `${String(error)}\n    at ${path}:${commonJsUse.line}` });
  }
}

/** A module's exports as its importers see them: read-only, and unreadable until they are set. */
export function namespaceOf(exports: object, isLoading: () => boolean): object {
  const refuse = (_target: object, name: string | symbol): never => {
    throw new TypeError(`Cannot change '${String(name)}': an import is read-only`);
  };

  const view =
    views.get(exports) ??
    new Proxy(exports, {
      set: refuse,
      defineProperty: refuse,
      deleteProperty: refuse,
      get(target, name) {
        if (name in target || typeof name === "symbol" || !isLoading()) return Reflect.get(target, name) as unknown;
        throw new ReferenceError(`Cannot access '${name}' before initialization`);
      },
    });

  views.set(exports, view);
  return view;
}

/** What Node makes of anything else that is imported: the whole as its default, and its members as they first were. */
export function facadeOf(exports: unknown): object {
  const whole = Object(exports) as Record<string, unknown>;
  let facade = facades.get(whole);

  if (!facade) {
    const names = Object.getOwnPropertyNames(whole);
    const members = Object.fromEntries(names.map((name) => [name, memberOf(whole, name)]));
    facade = Object.defineProperty({ ...members, default: exports }, "__esModule", { value: true, enumerable: false });
    facades.set(whole, facade);
  }

  return namespaceOf(facade, () => false);
}

/** Node passes over a getter that throws. */
function memberOf(whole: Record<string, unknown>, name: string): unknown {
  try {
    return whole[name];
  } catch {
    return undefined;
  }
}
