// Loads a project's modules. The worker finds and transpiles them; here they are run, cached and mocked.

import posix from "path-browserify";
import { host } from "./host";
import { checkNativeSyntax, isNativeModule, namespaceOf } from "./native-modules";
import { pathToFileURL } from "./node/url";

type Exports = Record<string, unknown> | undefined;

interface Module {
  id: string;
  filename: string;
  exports: unknown;
  isLoaded?: boolean;
  /** Set while a module with top-level await is still running. */
  pending?: Promise<unknown>;
}

const cache = Object.create(null) as Record<string, Module | undefined>;
const mocked = new Map<string, () => unknown>();

export const loader = {
  /** A built-in module's exports, if there is one by that name. */
  builtin: (_specifier: string): unknown => undefined,
  /** What hoisted `jest.mock` and `vi.mock` calls reach, as they run before any import. */
  hoisted: undefined as unknown,
  /** Holds ES modules to Node's rules for imports, which Jest and Vitest relax. */
  isStrict: false,
  main: "",
};

/** Runs the program's first module. It is synchronous unless something in it uses top-level await. */
export function loadMain(path: string): Promise<unknown> | undefined {
  loader.main = path;
  if (needsAwait(path, new Set())) return loadInOrder(path, new Set());

  load(path);
  return undefined;
}

/** One after another, and as synchronously as they allow. */
export function loadAll([path, ...rest]: string[]): Promise<unknown> | undefined {
  if (path === undefined) return undefined;
  return loadMain(path)?.then(() => loadAll(rest)) ?? loadAll(rest);
}

export function createRequire(from: string): (specifier: string) => unknown {
  const require = (specifier: string): unknown => {
    const mock = mocked.size > 0 ? mocked.get(keyOf(specifier, from)) : undefined;
    return mock ? mock() : requireActual(specifier, from);
  };

  const resolve = (specifier: string): string => (loader.builtin(specifier) ? specifier : locate(specifier, from));
  return Object.assign(require, { resolve, cache, main: cache[loader.main] });
}

export function requireActual(specifier: string, from: string): unknown {
  const builtin = loader.builtin(specifier);
  if (builtin) return builtin;

  const module = load(locate(specifier, from));
  const isNative = loader.isStrict && isNativeModule(module.filename);
  return isNative ? namespaceOf(module.exports as object, () => !module.isLoaded) : module.exports;
}

/** Replaces a module with what `factory` returns on first use. Without a factory, brings the real one back. */
export function mockModule(specifier: string, from: string, factory?: () => unknown): void {
  let made: [unknown] | undefined;

  if (factory) mocked.set(keyOf(specifier, from), () => (made ??= [factory()])[0]);
  else mocked.delete(keyOf(specifier, from));
}

export function forgetModules(): void {
  for (const path of Object.keys(cache)) delete cache[path];
}

function keyOf(specifier: string, from: string): string {
  return /^[./]/.test(specifier) ? locate(specifier, from) : specifier.replace(/^node:/, "");
}

function locate(specifier: string, from: string, exact = false): string {
  return host.resolve(String(specifier), posix.dirname(from), exact);
}

function load(path: string): Module {
  const known = cache[path];
  if (known) return known;

  const module: Module = (cache[path] = { id: path, filename: path, exports: {} });
  try {
    if (path.endsWith(".json")) module.exports = JSON.parse(host.readText(path).trimStart());
    else evaluate(module);
  } catch (error) {
    delete cache[path];
    throw error;
  }

  return module;
}

function evaluate(module: Module): void {
  const { filename: path, exports } = module;
  const folder = posix.dirname(path);
  const shape = host.shapeOf(path);
  const isNative = loader.isStrict && isNativeModule(path);
  if (isNative) checkNativeSyntax(path);

  const meta = {
    url: pathToFileURL(path).href,
    filename: path,
    dirname: folder,
    main: path === loader.main,
    env: isNative ? undefined : process.env,
  };
  const dynamicImport = Object.assign((specifier: unknown) => importLater(String(specifier), path), { meta });

  const result = host
    .compile(path)
    .call(exports, exports, createRequire(path), module, path, folder, dynamicImport, loader.hoisted);
  if (shape.hasTopLevelAwait) module.pending = Promise.resolve(result);
  module.isLoaded = true;
  if (isNative) checkImports(path);
}

/** Throws where Node would have refused to link the module. */
function checkImports(path: string): void {
  for (const { specifier, names } of host.shapeOf(path).imports) {
    if (loader.builtin(specifier)) continue;

    const target = locate(specifier, path, true);
    const exports = cache[target]?.exports as Exports;
    // In a cycle the other module has yet to define its exports.
    const isLinked = exports?.__esModule && !reaches(target, path, new Set());
    const missing = isLinked && names.find((name) => !(name in exports));
    if (missing)
      throw new SyntaxError(`The requested module '${specifier}' does not provide an export named '${missing}'`);
  }
}

async function importLater(specifier: string, from: string): Promise<unknown> {
  await Promise.resolve();

  const isFile = !loader.builtin(specifier) && !mocked.has(keyOf(specifier, from));
  if (isFile && needsAwait(locate(specifier, from), new Set())) await loadInOrder(locate(specifier, from), new Set());

  const exports = createRequire(from)(specifier) as Exports;
  return exports?.__esModule ? exports : { ...exports, default: exports };
}

/** Runs a module's imports first, waiting for each, so that its own `require` calls find them complete. */
async function loadInOrder(path: string, seen: Set<string>): Promise<void> {
  seen.add(path);
  for (const each of importsOf(path)) {
    if (!seen.has(each) && needsAwait(each, new Set())) await loadInOrder(each, seen);
  }

  await load(path).pending;
}

function needsAwait(path: string, seen: Set<string>): boolean {
  if (seen.has(path) || path.endsWith(".json")) return false;

  seen.add(path);
  return host.shapeOf(path).hasTopLevelAwait || importsOf(path).some((each) => needsAwait(each, seen));
}

function reaches(path: string, goal: string, seen: Set<string>): boolean {
  if (path === goal) return true;
  return !seen.has(path) && Boolean(seen.add(path)) && importsOf(path).some((each) => reaches(each, goal, seen));
}

/** The project's own files that a module imports. One that cannot be found is left for the import itself to report. */
function importsOf(path: string): string[] {
  if (path.endsWith(".json")) return [];

  return host.shapeOf(path).imports.flatMap(({ specifier }) => {
    try {
      return /^[./#]/.test(specifier) ? [locate(specifier, path)] : [];
    } catch {
      return [];
    }
  });
}
