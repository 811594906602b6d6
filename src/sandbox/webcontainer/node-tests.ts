// Starts a project's `node --test` commands so that they leave results: through our reporter, or else the fallback runner.

import type { WebContainer } from "@webcontainer/api";
import type { Tree } from "../../core/files";
import type { Problem } from "../../core/problem";
import { quoted } from "../../core/shell-word";
import { inHome, readResults, resetHome } from "./home";
import { countFlags, nameOf, readNodeTest, writeNodeTest, type NodeTestCommand } from "./node-command";
import { problem } from "./problems";
import { runProcess, type Finished } from "./process";
import { readNodeResults } from "./results";
import { commandsIn, editScripts, type Words } from "./script";
import { withinTime } from "./waiting";

const PROBE_SECONDS = 20;
const TEST_RUNNER_FLAG = /^--(experimental-)?test(-|$)/;
const BARE_COMMAND = ["node", "--test"];

export interface TestJob {
  tree: Tree;
  /** Empty for all of them. */
  files: string[];
  hasReporter: boolean;
}

/** A Node that accepts `--test` may still ignore a reporter, crash on it or hang, so a pass and a failure must come back. */
export async function hasNodeReporter(container: WebContainer): Promise<boolean> {
  await resetHome(container);

  const probe = runProcess(container, [...BARE_COMMAND, inHome(container, "probe.cjs")], reportingOptions(container));
  const late = (): Problem => problem("container_unresponsive", { seconds: PROBE_SECONDS });
  const finished = await withinTime(probe, PROBE_SECONDS * 1000, late).catch(() => undefined);

  const tests = (await readResults(container)).flatMap((results) => readNodeResults(results, container.workdir).tests);
  return finished?.exitCode === 1 && tests.map(({ status }) => status).join() === "passed,failed";
}

export async function runNodeTests(container: WebContainer, job: TestJob, scripts: string[]): Promise<Finished> {
  const edit = (words: Words): Words => {
    const command = readNodeTest(words);
    return command ? writeNodeTest(adapt(container, job, command)) : words;
  };

  if (scripts.length === 0) return runProcess(container, ["jsh", "-c", edit(BARE_COMMAND).join(" ")]);
  if (canRunAsWritten(job, scripts)) return runProcess(container, ["npm", "test"], reportingOptions(container));

  await container.fs.writeFile("package.json", editScripts(job.tree, scripts, edit));
  return runProcess(container, ["npm", "test"]);
}

/** The fallback runner is not Node's own, and has none of its flags. */
export function fallbackWarnings(commands: NodeTestCommand[]): Problem[] {
  const ignored = commands.flatMap(({ flags }) => flags.filter((flag) => isForRunner(flag) && flag[0] !== "--test"));
  const written = new Set(ignored.map((flag) => flag.join(" ")));

  return [problem("container_fallback"), ...[...written].map((flag) => problem("container_flag_ignored", { flag }))];
}

/** NODE_OPTIONS reaches every process, and makes Node crash in one that names a reporter of its own. */
function canRunAsWritten({ files, hasReporter }: TestJob, scripts: string[]): boolean {
  const isPlain = scripts.flatMap(commandsIn).length === 1 && !/--test-reporter|NODE_OPTIONS/.test(scripts.join());
  return isPlain && hasReporter && files.length === 0;
}

function adapt(container: WebContainer, { files, hasReporter }: TestJob, command: NodeTestCommand): NodeTestCommand {
  const patterns = files.length > 0 ? files.map((file) => quoted(`${container.workdir}/${file}`)) : command.patterns;
  if (hasReporter) return { ...command, flags: withReporter(container, command), patterns };

  return {
    ...command,
    flags: command.flags.filter((flag) => !isForRunner(flag)),
    patterns: [inHome(container, "fallback.cjs"), ...patterns],
  };
}

/** Node pairs reporters with destinations in order, and lets only a lone reporter go without one. */
function withReporter(container: WebContainer, command: NodeTestCommand): Words[] {
  const reporters = countFlags(command, "--test-reporter");
  const isLone = reporters === 1 && countFlags(command, "--test-reporter-destination") === 0;

  // A reporter of the project's own already shows what the tests print.
  const ours = reportingFlags(container, reporters > 0 ? inHome(container, "printed") : "stdout");
  return [ours, isLone ? ["--test-reporter-destination=stdout"] : [], ...command.flags];
}

function reportingOptions(container: WebContainer): { env: Record<string, string> } {
  return { env: { NODE_OPTIONS: reportingFlags(container, "stdout").join(" ") } };
}

function reportingFlags(container: WebContainer, destination: string): Words {
  return [
    `--require=${inHome(container, "guard.cjs")}`,
    `--test-reporter=${inHome(container, "reporter.cjs")}`,
    `--test-reporter-destination=${destination}`,
  ];
}

function isForRunner(flag: Words): boolean {
  return TEST_RUNNER_FLAG.test(nameOf(flag));
}
