// Lays a project's packages over every tree that a sandbox is given, so that nothing outside it ever sees them.

import type { Tree } from "../core/files";
import type { PackageFiles } from "../core/packages";
import type { Sandbox } from "../core/sandbox";
import { applyChanges } from "../workspace/tree";

export function withPackages(sandbox: Sandbox, packages: PackageFiles | undefined): Sandbox {
  if (!packages) return sandbox;

  const added = Object.entries(packages).map(([path, content]) => ({ path, content }));
  const over = (tree: Tree): Tree => applyChanges(tree, added);

  return {
    kind: sandbox.kind,
    prepare: (tree, preparation) => sandbox.prepare(tree, preparation),
    runTests: (tree, options) => sandbox.runTests(over(tree), options),
    exec: (tree, command, options) => sandbox.exec(over(tree), command, options),
  };
}
