// What the worker knows of a module. A package's files do not change, so it is asked about each of them only once.

import type { SystemCalls } from "../bridge";
import { isInPackage } from "../package-paths";
import { host } from "./host";

type Facts = Pick<SystemCalls, "shapeOf" | "packageType" | "resolve" | "find">;

/** `pathAt` is the place among the arguments of the file or folder that is asked about. */
function remembered<Name extends keyof Facts>(name: Name, pathAt: number): Facts[Name] {
  const ask = host[name] as (...args: unknown[]) => unknown;
  const answers = new Map<string, unknown>();

  return ((...args: unknown[]) => {
    if (!isInPackage(String(args[pathAt]))) return ask(...args);

    const key = args.join("\0");
    if (!answers.has(key)) answers.set(key, ask(...args));
    return answers.get(key);
  }) as Facts[Name];
}

export const facts: Facts = {
  shapeOf: remembered("shapeOf", 0),
  packageType: remembered("packageType", 0),
  resolve: remembered("resolve", 1),
  find: remembered("find", 1),
};
