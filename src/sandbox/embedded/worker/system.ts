// The worker's side of the calls that every guest program may make.

import { md5, sha1 } from "@noble/hashes/legacy.js";
import { sha256, sha384, sha512 } from "@noble/hashes/sha2.js";
import { randomBytes } from "@noble/hashes/utils.js";
import posix from "path-browserify";
import picomatch from "picomatch/posix.js";
import { JSException, type JSValueHandle, type QuickJS } from "quickjs-wasi";
import { asText } from "../../../core/json";
import { ProblemError, type Problem } from "../../../core/problem";
import { ROOT, type SystemCalls } from "../bridge";
import { problem } from "../problems";
import { findManifest } from "./manifest";
import { NODE_CONDITIONS, Resolver, type ResolutionRules } from "./resolution/resolve";
import { transpile } from "./transpile";
import { featureBeyondEngine } from "./unsupported-syntax";
import type { Volume } from "./volume";

const DIGESTS = new Map(Object.entries({ md5, sha1, sha256, sha384, sha512 }));
const UNDER_NODE: ResolutionRules = { conditions: NODE_CONDITIONS, onUnreadAlias: () => undefined };

export interface Surroundings {
  cwd?: string;
  argv?: string[];
  env?: Record<string, string>;
  stdin?: string;
  resolution?: ResolutionRules;
  print: SystemCalls["print"];
  warn?(warning: Problem): void;
}

type Served = Omit<SystemCalls, "compile" | "exit"> & { compile(path: string, isStrict: boolean): JSValueHandle };

export function systemCalls(vm: QuickJS, volume: Volume, surroundings: Surroundings): Served {
  const { cwd = ROOT, argv = [], env = {}, stdin = "", print, warn } = surroundings;
  const resolver = new Resolver(volume, surroundings.resolution ?? UNDER_NODE);

  const unsupported = (feature: string): never => {
    throw new ProblemError(problem("embedded_unsupported", { feature }));
  };

  // Node would have allowed it, so the refusal must not pass for a failure of the project's.
  const changing = (change: () => void): void => {
    try {
      change();
    } catch (error) {
      if ((error as { code?: string }).code === "EROFS") unsupported("changes to the project's node_modules");
      throw error;
    }
  };

  return {
    startup: () => ({ cwd, argv, env, stdin, seed: [...crypto.getRandomValues(new Int32Array(4))] }),
    print,
    unsupported,
    usedLocale: (feature) => warn?.(problem("embedded_no_intl", { feature })),
    usedNewerBuiltin: (feature) => warn?.(problem("embedded_newer_builtin", { feature })),
    randomBytes,
    digest: (algorithm, bytes) => (DIGESTS.get(algorithm) ?? unsupported(`the ${algorithm} hash`))(bytes),

    resolve: (specifier, folder, by, isExact) => resolver.resolve({ specifier, folder, by, isExact }),
    find: (specifier, folder, by) => resolver.find({ specifier, folder, by, isExact: false }),
    shapeOf: (path) => transpile(path, volume.readText(path)).shape,
    packageType: (path) => asText(findManifest(volume, posix.dirname(path))?.fields.type),
    compile: (path, isStrict) =>
      compile(vm, path, (isStrict ? '"use strict";' : "") + transpile(path, volume.readText(path)).code),

    stat: (path) => volume.stat(path),
    glob: (pattern) => volume.filesUnder(ROOT).filter((path) => picomatch.isMatch(path, pattern)),
    list: (path) => volume.list(path),
    readText: (path) => volume.readText(path),
    readBytes: (path) => volume.readBytes(path),
    write: (path, data) => changing(() => volume.write(path, data)),
    makeFolder: (path, recursive) => changing(() => volume.makeFolder(path, recursive)),
    remove: (path, recursive) => changing(() => volume.remove(path, recursive)),
    move: (from, to) => changing(() => volume.move(from, to)),
  };
}

function compile(vm: QuickJS, path: string, code: string): JSValueHandle {
  try {
    return vm.evalCode(code, path);
  } catch (error) {
    if (!(error instanceof JSException) || error.name !== "SyntaxError") throw error;

    const line = parseInt(String(error.stack).split(`${path}:`)[1] ?? "1");
    const feature = featureBeyondEngine(code, line, error.message);
    if (!feature) throw error;

    throw Object.assign(new ProblemError(problem("embedded_unsupported", { feature })), { place: `${path}:${line}` });
  }
}
