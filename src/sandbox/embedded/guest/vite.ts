// What Vite adds to the modules that Vitest runs: `import.meta.env`, `import.meta.glob` and `?raw`.

import posix from "path-browserify";
import { ROOT } from "../bridge";
import { host } from "./host";
import { process } from "./node/process";

type Exports = Record<string, unknown>;

interface GlobOptions {
  eager?: boolean;
  import?: string;
  query?: string;
}

interface Importer {
  now(specifier: string): unknown;
  later(specifier: string): Promise<unknown>;
}

const SWITCHES: Record<string | symbol, boolean> = { DEV: true, PROD: false, SSR: true };

export const viteEnv = new Proxy(process.env, {
  get: (variables, name) => (Reflect.get(variables, name) as unknown) ?? SWITCHES[name],
});

export function rawModule(path: string): Exports {
  return Object.defineProperty({ default: host.readText(path) }, "__esModule", { value: true });
}

export function viteGlob(
  from: string,
  importer: Importer,
): (globs: string | string[], options?: GlobOptions) => Exports {
  const folder = posix.dirname(from);

  return (globs, { eager, import: name = "*", query = "", ...others } = {}) => {
    const patterns = [globs].flat();
    const [lacked] = [
      ...Object.keys(others).map((option) => `the option ${option}`),
      ...(/^(\??raw)?$/.test(query) ? [] : [`the query ${query}`]),
      ...patterns.filter((pattern) => !/^!?(\.\.?|\*\*)?\//.test(pattern)),
    ];
    if (lacked) host.unsupported(`import.meta.glob with ${lacked}`);

    const matching = (pattern: string): string[] =>
      host.glob(posix.join(pattern.startsWith(".") ? folder : ROOT, pattern));
    const left = patterns.flatMap((pattern) => (pattern.startsWith("!") ? matching(pattern.slice(1)) : []));
    const paths = patterns.flatMap((pattern) => (pattern.startsWith("!") ? [] : matching(pattern)));

    const isRelative = patterns.every((pattern) => /^[.!]/.test(pattern));
    const keyOf = (path: string): string =>
      isRelative ? posix.relative(folder, path).replace(/^(?!\.\.\/)/, "./") : path.slice(ROOT.length);
    const pick = (module: unknown): unknown => (name === "*" ? module : (module as Exports)[name]);
    const valueOf = (specifier: string): unknown =>
      eager ? pick(importer.now(specifier)) : () => importer.later(specifier).then(pick);

    const kept = paths.filter((path) => path !== from && !left.includes(path)).sort();
    return Object.fromEntries(kept.map((path) => [keyOf(path), valueOf(query ? `${path}?raw` : path)]));
  };
}
