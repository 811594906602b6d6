// Finds what a runner is told to load before the tests.

import posix from "path-browserify";
import { NODE_CONDITIONS, Resolver } from "../resolution/resolve";
import type { Volume } from "../volume";
import { valuesOf, type RunnerCommand } from "./runner-command";

/** These reach into Node's own loader, which the sandbox does not have. */
const HOOKS_LOADER = /register(\/|$)|loader|^(esm|tsx|ts-node|jiti)(\/|$)/;

/** `packages` are those that will not be loaded. */
export function findPreloads(
  volume: Volume,
  command: RunnerCommand,
  flags: string[],
): Record<"files" | "packages" | "missing", string[]> {
  const resolver = new Resolver(volume, { conditions: NODE_CONDITIONS });
  const isPath = (name: string): boolean => /^[./]/.test(name);

  const ownFile = (name: string): string | undefined =>
    ["", ".js", ".cjs", ".ts", "/index.js"]
      .map((end) => posix.resolve(command.cwd, name + end))
      .find((path) => volume.isFile(path));
  const installed = (specifier: string): string | undefined => {
    if (isPath(specifier) || HOOKS_LOADER.test(specifier)) return undefined;

    const by = valuesOf(command, "--import").includes(specifier) ? "import" : "require";
    const path = resolver.find({ specifier, folder: command.cwd, by, isExact: true });
    return path && volume.isFile(path) ? path : undefined;
  };
  const fileOf = (name: string): string | undefined => ownFile(name) ?? installed(name);

  const names = valuesOf(command, ...flags);
  const others = names.filter((name) => !fileOf(name));

  return {
    files: names.flatMap((name) => fileOf(name) ?? []),
    packages: others.filter((name) => !isPath(name)),
    missing: others.filter(isPath),
  };
}
