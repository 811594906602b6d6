// The tests and commands that a user runs by hand, which see a workspace's packages as a run's tools do.

import type { FileContent } from "../core/files";
import type { Packages } from "../core/packages";
import type { CommandResult, SandboxKind, TestReport } from "../core/sandbox";
import { hasPackages } from "./package-store";
import { packagesOn } from "./packages";
import { workbenchCommands } from "./workbench";

interface Bench {
  files: Record<string, FileContent>;
  sandbox: SandboxKind;
  packages?: Packages;
}

async function filesOn({ files, sandbox, packages }: Bench): Promise<Bench["files"]> {
  return { ...files, ...(await packagesOn(sandbox, packages)) };
}

export const byHandCommands = {
  hasPackages,

  testByHand: async (bench: Bench): Promise<TestReport> =>
    workbenchCommands.runTests(await filesOn(bench), bench.sandbox),

  execByHand: async (bench: Bench, command: string, cwd: string): Promise<CommandResult> =>
    workbenchCommands.exec(await filesOn(bench), bench.sandbox, command, cwd),
};
