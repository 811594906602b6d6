// `vi.mock` and `jest.mock`. Paths are relative to the test file.

import { fn } from "@vitest/spy";
import posix from "path-browserify";
import { ROOT } from "../../bridge";
import { isInPackage } from "../../package-paths";
import { host } from "../host";
import { loader } from "../module-graph";
import { asNamespace, requireActual } from "../modules";
import { keyOf, mockModule } from "../replacements";

type Factory = (importOriginal: () => Promise<unknown>) => unknown;

/** Async factories, which must have run before the imports do. */
const unsettled: (() => Promise<void>)[] = [];

export function mockInJest(specifier: string, factory?: () => unknown): void {
  mockModule(specifier, loader.main, { reachesRequire: true, make: factory ?? (() => standInFor(specifier)) });
}

/** Jest puts a file in the top __mocks__ folder in place of the package of that name, unasked. */
export function mockPackagesWithTwins(folder = `${ROOT}/__mocks__`, prefix = ""): void {
  for (const entry of host.stat(folder)?.isFolder ? host.list(folder) : []) {
    const [, name] = /^(.+)\.([cm]?js|ts)$/.exec(prefix + entry) ?? [];

    if (!name) mockPackagesWithTwins(`${folder}/${entry}`, `${prefix}${entry}/`);
    else if (!loader.builtin(name)) mockInJest(name);
  }
}

export function mockInVitest(specifier: string, factory?: Factory | { spy?: boolean }): void {
  const replace = (make: () => unknown): void => mockModule(specifier, loader.main, { reachesRequire: false, make });
  if (typeof factory !== "function") {
    return replace(() => (factory?.spy ? host.unsupported("vi.mock's spy option") : standInFor(specifier)));
  }

  const make = (): unknown => factory(() => importActual(specifier));
  if (factory.constructor.name !== "AsyncFunction") return replace(() => exactly(make(), specifier));

  replace(refuseAsync);
  unsettled.push(async () => {
    const exports = exactly(await make(), specifier);
    replace(() => exports);
  });
}

export function unmock(specifier: string): void {
  mockModule(specifier, loader.main);
}

export function importActual(specifier: string): Promise<unknown> {
  return Promise.resolve(asNamespace(requireActual(specifier, loader.main)));
}

export async function settleFactories(): Promise<void> {
  for (const settle of unsettled.splice(0)) await settle();
}

function refuseAsync(): never {
  return host.unsupported("async factories, except in a top-level vi.mock");
}

/** A Vitest factory returns the whole module, so reading an export that it omits is an error. */
function exactly(exports: unknown, specifier: string): object {
  if (exports instanceof Promise) refuseAsync();
  if (typeof exports !== "object" || exports === null || Array.isArray(exports))
    throw new TypeError(`The factory of vi.mock("${specifier}") must return an object.`);

  return new Proxy(exports, {
    get(target, name) {
      if (name === "__esModule") return true;
      if (name in target || typeof name === "symbol" || name === "then") return Reflect.get(target, name) as unknown;

      throw new Error(`No "${name}" export is defined on the "${specifier}" mock. Return it from vi.mock's factory.`);
    },
  });
}

/** The module's twin in a __mocks__ folder, or else an automatic mock. */
function standInFor(specifier: string): unknown {
  const key = keyOf(specifier, loader.main);
  const name = specifier.replace(/^node:/, "");
  const twins =
    key.startsWith("/") && !isInPackage(key)
      ? [`${posix.dirname(key)}/__mocks__/${posix.basename(key)}`]
      : ["js", "cjs", "mjs", "ts"].map((extension) => `${ROOT}/__mocks__/${name}.${extension}`);
  const twin = twins.find((path) => host.stat(path));

  return twin ? requireActual(twin, loader.main) : automock(requireActual(specifier, loader.main));
}

/** A copy in which every function is a mock that returns nothing. */
function automock(value: unknown, seen = new Map<unknown, unknown>()): unknown {
  if (Array.isArray(value)) return [];
  if (Object(value) !== value) return value;
  if (seen.has(value)) return seen.get(value);

  const copy = (typeof value === "function" ? fn() : {}) as Record<string, unknown>;
  seen.set(value, copy);

  const { prototype, __esModule } = value as { prototype?: object; __esModule?: boolean };
  for (const [key, member] of Object.entries(value as object)) copy[key] = automock(member, seen);
  for (const key of Object.getOwnPropertyNames(prototype ?? {})) {
    if (key !== "constructor") Reflect.set(copy.prototype as object, key, fn());
  }

  return __esModule ? Object.defineProperty(copy, "__esModule", { value: true }) : copy;
}
