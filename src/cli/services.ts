// The sandbox that commands run scenarios in.

import { createEmbeddedSandbox } from "../sandbox/embedded/sandbox";
import { spawnInNode } from "../sandbox/embedded/spawn-node";
import type { Sandboxes } from "../tools/toolbox";

export function nodeSandboxes(): Sandboxes {
  const code = createEmbeddedSandbox(spawnInNode);
  return { sandbox: code, code };
}
