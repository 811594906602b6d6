// `loopglass test`: runs a folder's tests in the embedded sandbox.

import type { Command } from "commander";
import { ProblemError, type Problem } from "../../core/problem";
import type { TestReport } from "../../core/sandbox";
import { describeTests } from "../../core/test-text";
import { problem } from "../../sandbox/embedded/problems";
import { reportOfError } from "../../sandbox/report";
import { namesInBrief } from "../../workspace/left-out";
import type { Collected } from "../../workspace/packages/collect";
import { readProject, type Project } from "../../workspace/project";
import { isTestFile } from "../../workspace/test-files";
import { createTree } from "../../workspace/tree";
import { packagesAt } from "../disk";
import { EXIT, exitWith } from "../exit-status";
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
  const listing = await about(folder, () => listFolder(folder));
  const project = await about(folder, () => readProject(listing.files));
  const options = { files, signal: new AbortController().signal, timeoutMs: timeout * 1000 };

  const { packages, refusal } = await about(folder, () => packagesOf(folder, project));
  const { sandbox } = nodeSandboxes(packages?.files);

  const report = await sandbox.runTests(createTree(project.files), options).catch(reportOfError);
  if (refusal) addRefusal(report, refusal);
  if (files.length === 0) report.warnings.push(...linkWarnings(listing.links, project));

  if (json) printJson(report);
  else print(describeTests(report));

  exitWith(report.ok ? EXIT.success : EXIT.failed);
}

/** The tests may do without packages that are beyond a limit, so they still run. */
async function packagesOf(folder: string, { files }: Project): Promise<{ packages?: Collected; refusal?: Problem }> {
  try {
    return { packages: await packagesAt(folder, files) };
  } catch (error) {
    if (error instanceof ProblemError) return { refusal: error.problem };
    throw error;
  }
}

/** Where a test did need them, the advice to install them would mislead. */
function addRefusal(report: TestReport, refusal: Problem): void {
  const others = report.errors.filter((error) => error.problem.code !== "embedded_needs_package");

  if (others.length < report.errors.length) report.errors = [{ problem: refusal }, ...others];
  else report.warnings.push(refusal);
}

/** Any linked folder may hold tests. Those in ignored folders are let by, as tools keep many there. */
function linkWarnings(links: string[], { leftOut }: Project): Problem[] {
  const isIgnored = (link: string): boolean => leftOut.some((path) => path.endsWith("/") && link.startsWith(path));
  const missed = links.filter((link) => isTestFile(link) || (link.endsWith("/") && !isIgnored(link)));

  return missed.length > 0 ? [problem("embedded_links_skipped", { files: namesInBrief(missed.sort()) })] : [];
}
