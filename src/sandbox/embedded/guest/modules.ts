// Loads a project's modules. The worker finds and transpiles them; here they are run, cached and mocked.

import posix from "path-browserify";
import type { Import, LoadedBy } from "../bridge";
import { isInPackage, isPath } from "../package-paths";
import { host } from "./host";
import { facts } from "./module-facts";
import { followsNode, importsBy, importsOf, loader, locate, needsAwait } from "./module-graph";
import {
  checkCommonJsSyntax,
  checkJsonImport,
  checkNames,
  checkNativeSyntax,
  doubtImports,
  doubtModulePackage,
  doubtSharedExports,
  doubtTypeScript,
  facadeOf,
  isModule,
  isNativeModule,
  namespaceOf,
} from "./native-modules";
import { pathToFileURL } from "./node/url";
import { replacementOf } from "./replacements";
import { viteEnv, viteGlob } from "./vite";

type Exports = Record<string, unknown> | undefined;

interface Module {
  id: string;
  filename: string;
  exports: unknown;
  require?: (specifier: string) => unknown;
  isLoaded?: boolean;
  /** Whether it is an ES module under Node's own rules. */
  isNative?: boolean;
  /** The checks of imports from it that a cycle has put off until it has run. */
  links?: (() => void)[];
  /** Set while a module with top-level await is still running. */
  pending?: Promise<unknown>;
}

const cache = Object.create(null) as Record<string, Module | undefined>;

/** Runs the program's first module. It is synchronous unless something in it uses top-level await. */
export function loadMain(path: string): Promise<unknown> | undefined {
  loader.main = path;
  if (needsAwait(path)) return loadInOrder(path, new Set());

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
    const mock = replacementOf(specifier, from);
    if (mock?.reachesRequire) return mock.make();

    if ((loader.isStrict || loader.keepsNodeParts) && !loader.builtin(specifier)) checkRequire(specifier, from);

    // An ES module may say under this name what `require` gives.
    const exports = requireActual(specifier, from, "require") as Exports;
    return Object.hasOwn(Object(exports) as object, "module.exports") ? exports?.["module.exports"] : exports;
  };

  const resolve = (specifier: string): string =>
    loader.builtin(specifier) ? specifier : locate(specifier, from, "require");
  return Object.assign(require, { resolve, cache, main: cache[loader.main] });
}

function importNow(specifier: string, from: string, by = importsBy(from)): unknown {
  const mock = replacementOf(specifier, from);
  if (mock) return mock.make();

  const exports = requireActual(specifier, from, by) as Exports;
  if (loader.builtin(specifier))
    return (loader.isStrict || loader.keepsNodeParts) && !exports?.__esModule ? facadeOf(exports) : exports;

  const path = locate(specifier, from, by);
  const isWholeDefault = followsNode(from) || (by === "import" && isInPackage(path) && ignoresOwnDefault(exports));
  return isWholeDefault && !isModule(path) ? facadeOf(exports) : exports;
}

/** For a CommonJS package that was compiled from a module. Vitest takes its `default`, where Node takes the whole. */
function ignoresOwnDefault(exports: Exports): boolean {
  return Boolean(exports?.__esModule && (loader.requiresImports || !("default" in exports)));
}

export function requireActual(specifier: string, from: string, by = importsBy(from)): unknown {
  const builtin = loader.builtin(specifier);
  if (builtin) return builtin;

  const module = load(locate(specifier, from, by));
  return module.isNative ? namespaceOf(module.exports as object, () => !module.isLoaded) : module.exports;
}

/** Where Node loads the packages, they stay. */
export function forgetModules(): void {
  for (const path of Object.keys(cache)) if (!loader.keepsNodeParts || !isInPackage(path)) delete cache[path];
}

/** Whether a value is the main export of a package's module. */
export function isFromPackage(value: unknown): boolean {
  return Object.entries(cache).some(
    ([path, module]) => isInPackage(path) && [module?.exports, (module?.exports as Exports)?.default].includes(value),
  );
}

/** What `import * as` gives for a module's exports. */
export function asNamespace(exports: unknown): unknown {
  return (exports as Exports)?.__esModule ? exports : { ...(exports as Exports), default: exports };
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
  const shape = facts.shapeOf(path);
  const isNative = (module.isNative = followsNode(path) && isNativeModule(path));

  if (loader.lacksCompiler) doubtTypeScript(path);
  if (loader.refusesModulePackages) doubtModulePackage(path);
  if (isNative) checkNativeSyntax(path);
  else if (followsNode(path)) checkCommonJsSyntax(path);

  const result = host
    .compile(path, isNative || path.endsWith(".mjs"))
    .apply(isNative ? undefined : exports, scopeOf(module, shape.isEsm, isNative));
  if (shape.hasTopLevelAwait) module.pending = Promise.resolve(result);
  module.isLoaded = true;
  if (isNative) checkImports(shape.imports, path);
  if (!module.pending) for (const check of module.links ?? []) check();
}

/** The arguments of a compiled module. Its imports and exports need the first two, even where Node has neither. */
function scopeOf(module: Module, isEsm: boolean, isNative: boolean): unknown[] {
  const { filename: path } = module;
  const folder = posix.dirname(path);
  const commonJs = isNative ? [] : [module.exports, (module.require = createRequire(path)), module, path, folder];
  const [exports, require, ownModule, filename, dirname] = commonJs;

  const importer = {
    now: (specifier: string) => asNamespace(importNow(specifier, path)),
    later: (specifier: string) => importLater(specifier, path, false),
  };
  const meta = {
    url: pathToFileURL(path).href,
    filename: path,
    dirname: folder,
    main: path === loader.main,
    resolve: (specifier: string) =>
      loader.builtin(specifier) ? specifier.replace(/^(node:)?/, "node:") : urlOf(specifier, path),
    env: isNative ? undefined : viteEnv,
    glob: loader.hasVite && !isNative ? viteGlob(path, importer) : undefined,
  };
  const dynamicImport = (specifier: unknown, options?: ImportCallOptions): Promise<unknown> =>
    importLater(String(specifier), path, (options?.with ?? options?.assert)?.type === "json");
  const links = isEsm ? [module.exports, (specifier: string) => importNow(specifier, path)] : [exports, require];

  return [...links, ownModule, filename, dirname, Object.assign(dynamicImport, { meta, require }), loader.hoisted];
}

/** A path need not exist to have one. */
function urlOf(specifier: string, from: string): string {
  if (isPath(specifier)) return new URL(specifier, pathToFileURL(from)).href;
  return pathToFileURL(locate(specifier, from, "import")).href;
}

/** Throws where Node would have refused to link the module. */
function checkImports(imports: Import[], from: string): void {
  for (const each of imports) checkImport(each, from);

  const sources = imports.flatMap(({ specifier, exportsAll }) =>
    exportsAll ? [importNow(specifier, from) as object] : [],
  );
  if (sources.length > 1) doubtSharedExports(from, sources);
}

function checkImport(wanted: Import, from: string): void {
  const { specifier, names, wantsJson } = wanted;
  const builtin = loader.builtin(specifier) as object | undefined;
  const path = builtin ? specifier : locate(specifier, from, "import", true);
  checkJsonImport(path, wantsJson);

  if (builtin) {
    const unknown = names.filter((name) => name !== "default" && !(name in builtin));
    return doubtImports(unknown, specifier);
  }

  const target = cache[path];
  const check = (): void => checkNames(wanted, path, Object(target?.exports) as object);

  if (target && !target.isLoaded && !path.endsWith(".json")) (target.links ??= []).push(check);
  else check();
}

/** Throws where Node's `require` would. */
function checkRequire(specifier: string, from: string): void {
  // What package.json maps a name to must be a file's whole name.
  const path = locate(specifier, from, "require", !isPath(specifier));

  if (loader.keepsNodeParts) doubtTypeScript(path);
  if (/\.[cm]js$/.test(path) && path.slice(0, -".cjs".length) === posix.resolve(posix.dirname(from), specifier))
    locate(specifier, from, "require", true);
  if (!cache[path] && isNativeModule(path) && needsAwait(path))
    throw new Error(`require() cannot load '${specifier}', which uses top-level await`);
}

async function importLater(specifier: string, from: string, wantsJson: boolean): Promise<unknown> {
  await Promise.resolve();
  if (loader.builtin(specifier) || replacementOf(specifier, from)) return asNamespace(importNow(specifier, from));

  const isStrict = followsNode(from);
  const by: LoadedBy = loader.requiresImports === "always" ? "require" : "import";
  const path = locate(specifier, from, by, isStrict);
  if (isStrict) checkJsonImport(path, wantsJson);
  if (needsAwait(path)) await loadInOrder(path, new Set());

  const exports = requireActual(specifier, from, by);
  if (isStrict) checkNames({ specifier, names: [], isNamespace: true, wantsJson }, path, Object(exports) as object);

  return asNamespace(importNow(specifier, from, by));
}

/** Runs a module's imports first, waiting for each, so that its own `require` calls find them complete. */
async function loadInOrder(path: string, seen: Set<string>): Promise<void> {
  seen.add(path);
  for (const each of importsOf(path)) {
    if (!seen.has(each) && needsAwait(each)) await loadInOrder(each, seen);
  }

  await load(path).pending;
}
