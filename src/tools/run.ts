// The tools that run a project's code.

import * as z from "zod";
import type { Sandbox, SandboxKind } from "../core/sandbox";
import { describeTests } from "../core/test-text";
import type { Tool } from "../core/tool";
import { normalisePath } from "../workspace/paths";
import { defineTool } from "./define";

const TEST_PARAMETERS = { files: z.array(z.string()).optional().describe("All of them by default") };
const BASH_PARAMETERS = { command: z.string().describe("The command line") };

export function runTests(sandbox: Sandbox): Tool {
  return defineTool({
    name: "run_tests",
    description: "Runs the project's tests and reports each failure.",
    parameters: TEST_PARAMETERS,
    prepare: (tree, preparation) => sandbox.prepare(tree, preparation),

    async execute(args, { tree, signal, timeoutMs }) {
      const files = (args.files ?? []).map(normalisePath).filter(Boolean);
      const report = await sandbox.runTests(tree, { signal, timeoutMs, files });

      return {
        content: describeTests(report),
        details: { kind: "tests", tree: tree.id, report, partial: files.length > 0 },
      };
    },
  });
}

const SHELLS: Record<SandboxKind, string> = {
  embedded: "It has node and npm test.",
  webcontainer:
    "The shell is jsh, not bash. It has node, npm and npx, but may lack grep, sed and find: use node for those.",
};

export function bash(sandbox: Sandbox): Tool {
  return defineTool({
    name: "bash",
    description: `Runs a shell command in the workspace's root. ${SHELLS[sandbox.kind]}`,
    parameters: BASH_PARAMETERS,
    sequential: true,
    prepare: (tree, preparation) => sandbox.prepare(tree, preparation),

    async execute({ command }, { tree, signal, timeoutMs }) {
      const { output, exitCode, changes } = await sandbox.exec(tree, command, { signal, timeoutMs });
      const content = `${output.trimEnd()}\n[exit status ${exitCode}]`.trimStart();

      return { content, details: { kind: "command", exitCode }, ...(changes.length > 0 && { changes }) };
    },
  });
}
