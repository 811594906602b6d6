// The latest test run that the user started by hand. It outlasts the Tests tab.

import { create } from "zustand";
import { problemOf, type Problem } from "../../core/problem";
import type { TestReport } from "../../core/sandbox";
import { worker } from "../state/worker";
import type { Workspace } from "./workspace";

interface OwnTests {
  latest?: { workspace: Workspace; report?: TestReport; failure?: Problem };
  isRunning: boolean;
}

export const useOwnTests = create<OwnTests>(() => ({ isRunning: false }));

export async function runOwnTests(workspace: Workspace): Promise<void> {
  const { tree, sandbox, packages } = workspace;
  useOwnTests.setState({ isRunning: true });

  const outcome = await worker
    .ask((it) => it.runTests({ files: Object.fromEntries(tree.files), sandbox, packages }))
    .then(
      (report) => ({ report }),
      (error: unknown) => ({ failure: problemOf(error) }),
    );
  useOwnTests.setState({ latest: { workspace, ...outcome }, isRunning: false });
}
