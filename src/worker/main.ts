// The Worker's entry: everything that the page can ask of it.

import { expose, proxy } from "comlink";
import { carryProblems } from "../core/remote-problems";
import type { SessionUpdate } from "../core/session";
import type { SandboxServer } from "../sandbox/remote";
import { experimentCommands } from "./experiments";
import { hold } from "./locks";
import { listRuns, loadRun, renameRun } from "./run-store";
import { connectRuns, runCommands } from "./runs";
import { connectContainer } from "./sandboxes";
import { deleteScenario, loadScenario, saveScenario } from "./scenario-store";
import { workbenchCommands } from "./workbench";

const commands = {
  /** Holds the named lock for life, which is how the page learns of a Worker that ends without an error. */
  async connect(
    lock: string,
    onUpdate: (update: SessionUpdate) => Promise<void>,
    container: SandboxServer,
  ): Promise<void> {
    connectRuns(onUpdate);
    connectContainer(container);
    await hold(lock, new AbortController().signal, { wait: true });
  },

  files: async () => proxy({ ...(await import("./files")) }),

  listRuns,
  loadRun,
  renameRun,
  saveScenario,
  loadScenario,
  deleteScenario,
  ...runCommands,
  ...workbenchCommands,
  ...experimentCommands,
};

export type Commands = typeof commands;

carryProblems();
expose(commands);
