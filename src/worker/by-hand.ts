// The tests and commands that a user runs by hand, which see a workspace's packages as a run's tools do.

import type { Deadline } from "../core/deadline";
import type { FileContent, Tree } from "../core/files";
import type { Packages } from "../core/packages";
import type { CommandResult, Sandbox, SandboxKind, TestReport } from "../core/sandbox";
import { createTree } from "../workspace/tree";
import { hasPackages } from "./package-store";
import { sandboxesWith } from "./packages";

/** The user can see that it is still going. */
const BY_HAND_MS = 60_000;

interface Bench {
  files: Record<string, FileContent>;
  sandbox: SandboxKind;
  packages?: Packages;
}

let byHand = new AbortController();

async function prepared(bench: Bench): Promise<{ sandbox: Sandbox; tree: Tree; deadline: Deadline }> {
  const { signal } = byHand;
  const { sandbox } = await sandboxesWith(bench.sandbox, bench.packages);
  const tree = createTree(bench.files);
  await sandbox.prepare(tree, { signal, onPhase: () => {} });

  return { sandbox, tree, deadline: { signal, timeoutMs: BY_HAND_MS } };
}

export const byHandCommands = {
  hasPackages,

  /** Starts the embedded sandbox early, so that the first test run does not wait for it. */
  warmUp: async (): Promise<void> => void (await prepared({ files: {}, sandbox: "embedded" })),

  async runTests(bench: Bench): Promise<TestReport> {
    const { sandbox, tree, deadline } = await prepared(bench);
    return sandbox.runTests(tree, deadline);
  },

  async exec(bench: Bench, command: string, cwd: string): Promise<CommandResult> {
    const { sandbox, tree, deadline } = await prepared(bench);
    return sandbox.exec(tree, command, { ...deadline, cwd });
  },

  stopByHand(): void {
    byHand.abort();
    byHand = new AbortController();
  },
};
