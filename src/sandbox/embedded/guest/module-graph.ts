// Which file an import leads to, and whose rules it is loaded by. Nothing here runs a module.

import posix from "path-browserify";
import type { LoadedBy, TestRules } from "../bridge";
import { isInPackage } from "../package-paths";
import { facts } from "./module-facts";
import { hasModuleSyntax, isDeclaredModule } from "./native-modules";

const SCRIPT = /\.[cm]?[jt]sx?$/;

export const loader = {
  /** A built-in module's exports, if there is one by that name. */
  builtin: (_specifier: string): unknown => undefined,
  /** What hoisted `jest.mock` and `vi.mock` calls reach, as they run before any import. */
  hoisted: undefined as unknown,
  /** Holds ES modules to Node's rules for imports, which Jest and Vitest relax. */
  isStrict: false,
  /** Whether built-in modules, packages and `require` are Node's own even so, as under Vitest. */
  keepsNodeParts: false,
  /** Whether nothing would compile TypeScript under the real runner. */
  lacksCompiler: false,
  /** Whether Vite may be what loads the project's own files. */
  hasVite: false,
  requiresImports: undefined as TestRules["requiresImports"],
  refusesModulePackages: false as TestRules["refusesModulePackages"],
  main: "",
};

/** Runners leave a package to Node, unless it was written for a bundler: with `import`, and not marked as a module. */
export function followsNode(path: string): boolean {
  if (loader.isStrict) return true;
  if (!isInPackage(path) || loader.requiresImports === "always") return false;

  return /\.(cjs|json)$/.test(path) || isDeclaredModule(path) || !hasModuleSyntax(path);
}

/** How the `import` statements of a file are carried out. */
export function importsBy(path: string): LoadedBy {
  const isCompiled = /\.(cts|tsx?)$/.test(path) && (path.endsWith(".cts") || facts.packageType(path) !== "module");
  return loader.requiresImports === "always" || (loader.requiresImports && isCompiled) ? "require" : "import";
}

export function locate(specifier: string, from: string, by: LoadedBy, isExact = false): string {
  return facts.resolve(String(specifier), posix.dirname(from), by, isExact);
}

export function find(specifier: string, from: string, by: LoadedBy): string | undefined {
  return loader.builtin(specifier) ? undefined : facts.find(String(specifier), posix.dirname(from), by);
}

export function needsAwait(path: string, seen = new Set<string>()): boolean {
  if (seen.has(path) || !SCRIPT.test(path)) return false;

  seen.add(path);
  return facts.shapeOf(path).hasTopLevelAwait || importsOf(path).some((each) => needsAwait(each, seen));
}

/** The files that a module imports. One that cannot be found is left for the import itself to report. */
export function importsOf(path: string): string[] {
  const by = importsBy(path);

  return facts.shapeOf(path).imports.flatMap(({ specifier }) => {
    return /^node:|\?raw$/.test(specifier) ? [] : (find(specifier, path, by) ?? []);
  });
}
