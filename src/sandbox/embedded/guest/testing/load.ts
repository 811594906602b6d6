// Loads a process's test files, under the rules of the runner that started it.

import type { Runner, TestProcess } from "../../bridge";
import { host } from "../host";
import { loader } from "../module-graph";
import { loadAll } from "../modules";
import { guardMatchers } from "./expect";
import { installTestGlobals } from "./frameworks";
import { addRootHooks, checkLeaks } from "./mocha-options";
import { mockPackagesWithTwins } from "./module-mocks";
import { openSnapshots } from "./snapshots/store";
import { run } from "./tasks";
import { hoisted } from "./vi";

type Loading = Promise<unknown> | undefined;

const FRAMEWORK = /^(node:test|vitest|mocha|@jest\/globals)$/;

/** It is synchronous unless a file uses top-level await. */
export function loadTests(process: TestProcess): Loading {
  const { paths, preloads, firstFiles, isNative, hasGlobals, allowedLeaks } = process;
  const runner = runnerOf(process);
  const isInferred = runner !== process.runner;

  const { timeoutMs, hookTimeoutMs = run.hookTimeoutMs, forbidsOnly } = process;
  Object.assign(run, { runner, timeoutMs, hookTimeoutMs, forbidsOnly });
  guardMatchers();

  loader.isStrict = (isNative || isInferred) && paths.every((path) => /\.[cm]?js$/.test(path));
  loader.keepsNodeParts = isNative || runner === "vitest";
  loader.lacksCompiler = isNative;
  loader.hasVite = runner === "vitest" || runner === "any";
  loader.requiresImports = process.requiresImports;
  loader.refusesModulePackages = process.refusesModulePackages;
  loader.hoisted = hoisted;
  loader.main = paths[0] ?? "";
  if (runner === "jest") mockPackagesWithTwins();
  openSnapshots(loader.main, process);

  return after(loadAll(preloads), () => {
    if (hasGlobals && !isInferred) installTestGlobals();
    if (runner === "mocha") for (const path of preloads) addRootHooks(path);

    return after(loadAll([...firstFiles, ...paths]), () => void (allowedLeaks && checkLeaks(allowedLeaks)));
  });
}

/** Where the project names none, a file that imports only node:test is Node's. */
function runnerOf({ runner, paths: [path = ""] }: TestProcess): Runner {
  if (runner !== "any") return runner;

  const frameworks = host.shapeOf(path).imports.filter(({ specifier }) => FRAMEWORK.test(specifier));
  return frameworks.length > 0 && frameworks.every(({ specifier }) => specifier === "node:test") ? "node" : runner;
}

function after(loading: Loading, next: () => Loading): Loading {
  return loading ? loading.then(next) : next();
}
