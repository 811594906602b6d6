// The one embedded sandbox of a Node process. Its workers take a second to start, so every run shares them.

import { createEmbeddedSandbox } from "./sandbox";
import { spawnInNode } from "./spawn-node";

export const sandboxInNode = createEmbeddedSandbox(spawnInNode);
