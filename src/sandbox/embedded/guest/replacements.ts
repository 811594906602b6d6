// What stands in place of a module: a test's mock, or its own text when Vite is asked for that.

import { isInPackage, isPath } from "../package-paths";
import { find, importsBy, loader, locate } from "./module-graph";
import { rawModule } from "./vite";

interface Mock {
  make(): unknown;
  /** Vitest's mocks replace only what the project's own files import. */
  reachesRequire: boolean;
}

const mocked = new Map<string, Mock>();

/** Replaces a module with what the mock makes on first use. Without a mock, brings the real one back. */
export function mockModule(specifier: string, from: string, mock?: Mock): void {
  let made: [unknown] | undefined;

  if (mock) mocked.set(keyOf(specifier, from), { ...mock, make: () => (made ??= [mock.make()])[0] });
  else mocked.delete(keyOf(specifier, from));
}

export function replacementOf(specifier: string, from: string): Mock | undefined {
  const [, file] = (loader.hasVite && /^(.+)\?raw$/.exec(specifier)) || [];
  if (file) return { reachesRequire: false, make: () => rawModule(locate(file, from, "import")) };

  const mock = mocked.size > 0 ? mocked.get(keyOf(specifier, from)) : undefined;
  return mock?.reachesRequire || !isInPackage(from) ? mock : undefined;
}

/** One key for all the names of a module. A package need not be there to be mocked. */
export function keyOf(specifier: string, from: string): string {
  const by = importsBy(loader.main);
  return (
    find(specifier, from, by) ?? (isPath(specifier) ? locate(specifier, from, by) : specifier.replace(/^node:/, ""))
  );
}
