// The sandbox that commands run scenarios in.

import type { PackageFiles } from "../core/packages";
import { sandboxInNode } from "../sandbox/embedded/in-node";
import { withPackages } from "../sandbox/with-packages";
import type { Sandboxes } from "../tools/toolbox";

export function nodeSandboxes(packages?: PackageFiles): Sandboxes {
  return { sandbox: withPackages(sandboxInNode, packages), code: sandboxInNode };
}
