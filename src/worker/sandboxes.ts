// The sandboxes that this Worker can reach.

import type { Sandbox, SandboxKind } from "../core/sandbox";
import { createEmbeddedSandbox } from "../sandbox/embedded/sandbox";
import { spawnInBrowser } from "../sandbox/embedded/spawn-browser";
import { remoteSandbox, type SandboxServer } from "../sandbox/remote";
import type { Sandboxes } from "../tools/toolbox";

const embedded = createEmbeddedSandbox(spawnInBrowser);
let container: Sandbox = embedded;

export function connectContainer(server: SandboxServer): void {
  container = remoteSandbox(server);
}

/** A user's tools and hooks always run in the embedded one. */
export function sandboxesFor(kind: SandboxKind): Sandboxes {
  return { sandbox: kind === "webcontainer" ? container : embedded, code: embedded };
}
