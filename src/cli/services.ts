// The sandbox that commands run scenarios in.

import type { PackageFiles } from "../core/packages";
import { createEmbeddedSandbox } from "../sandbox/embedded/sandbox";
import { spawnInNode } from "../sandbox/embedded/spawn-node";
import { withPackages } from "../sandbox/with-packages";
import type { Sandboxes } from "../tools/toolbox";

export function nodeSandboxes(packages?: PackageFiles): Sandboxes {
  const code = createEmbeddedSandbox(spawnInNode);
  return { sandbox: withPackages(code, packages), code };
}
