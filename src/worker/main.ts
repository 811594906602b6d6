// The Worker's entry: everything that the page can ask of it.

import { expose, proxy } from "comlink";
import type { SandboxServer } from "../sandbox/remote";
import { carryProblems } from "../web/remote-problems";
import { agentCommands } from "./agents";
import { asideCommands } from "./asides";
import { byHandCommands } from "./by-hand";
import type { RunListener } from "./exchange";
import { experimentCommands } from "./experiments";
import { Hold } from "./locks";
import { connectRuns } from "./open-run";
import { runCommands } from "./runs";
import { connectContainer } from "./sandboxes";
import { deleteDraft, loadDraft, saveEdits } from "./scenario-store";
import { workbenchCommands } from "./workbench";

const commands = {
  /** Holds the named lock for life, which is how the page learns of a Worker that ends without an error. */
  async connect(lock: string, listener: RunListener, container: SandboxServer): Promise<void> {
    connectRuns(listener);
    connectContainer(container);
    await new Hold(lock).take({ wait: true });
  },

  files: async () => proxy({ ...(await import("./files")) }),
  browserModels: async () => proxy({ ...(await import("./browser-models")) }),

  loadDraft,
  saveEdits,
  deleteDraft,
  ...runCommands,
  ...agentCommands,
  ...workbenchCommands,
  ...asideCommands,
  ...byHandCommands,
  ...experimentCommands,
};

export type Commands = typeof commands;

carryProblems();
expose(commands);
