// `loopglass test`: runs a folder's tests in the embedded sandbox.

import type { Command } from "commander";
import { problemOf } from "../../core/problem";
import { describeTests } from "../../core/test-text";
import { buildReport } from "../../sandbox/report";
import { readProject } from "../../workspace/project";
import { createTree } from "../../workspace/tree";
import { EXIT } from "../exit-status";
import { about, listFolder } from "../files";
import { numberFrom } from "../flags";
import { nodeSandboxes } from "../services";
import { print, printJson } from "../terminal";

export function addTest(program: Command): void {
  program
    .command("test")
    .description("run a folder's tests in the embedded sandbox")
    .argument("<folder>")
    .argument("[files...]", "only these test files, relative to the folder")
    .option("--timeout <seconds>", "stop after this long", numberFrom(0.1, 3600), 20)
    .option("--json", "print the report as JSON")
    .action(test);
}

async function test(
  folder: string,
  files: string[],
  { json, timeout }: { json?: boolean; timeout: number },
): Promise<void> {
  const project = await about(folder, async () => readProject(await listFolder(folder)));
  const options = { files, signal: new AbortController().signal, timeoutMs: timeout * 1000 };

  const report = await nodeSandboxes()
    .sandbox.runTests(createTree(project.files), options)
    .catch((error: unknown) => buildReport({ tests: [], errors: [{ problem: problemOf(error) }] }));

  if (json) printJson(report);
  else print(describeTests(report));

  process.exitCode = report.ok ? EXIT.success : EXIT.failed;
}
