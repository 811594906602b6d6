// `loopglass run`: runs one scenario.

import { Option, type Command } from "commander";
import type { Scenario } from "../../core/scenario";
import { runFilePieces } from "../../formats/run-file";
import { LOOPS } from "../../loops/list";
import { newJournal, openRun } from "../../runner/session";
import { reportOf, type Report } from "../../views/report";
import { RunView } from "../../views/run-view";
import { attend } from "../ask";
import { checksSummary } from "../check-lines";
import { EXIT, exitWith } from "../exit-status";
import { loadScenario, readAs } from "../files";
import { interruption } from "../interruption";
import { packagesFor } from "../packages";
import { narrator } from "../progress";
import { checkWritable, save } from "../saving";
import { seatingFrom, withSeatFlags, type SeatFlags } from "../seat-flags";
import { nodeSandboxes } from "../services";
import { print, printJson, remark, reportError, warn } from "../terminal";

interface Flags extends SeatFlags {
  loop?: string;
  code?: string;
  out?: string;
  json?: boolean;
}

export function addRun(program: Command): void {
  withSeatFlags(program.command("run"))
    .description("run a scenario")
    .argument("<scenario>", "a file, or a bundled scenario's name")
    .addOption(new Option("--loop <loop>", "use this loop instead of the scenario's").choices(Object.keys(LOOPS)))
    .addOption(new Option("--code <file>", "use the loop in this JavaScript or TypeScript file").conflicts("loop"))
    .option("--out <file>", "save the run file")
    .option("--json", "print the outcome as JSON")
    .action(run);
}

async function run(name: string, flags: Flags): Promise<void> {
  const scenario = { ...(await loadScenario(name)), ...(await loopFrom(flags)) };
  const packages = await packagesFor(scenario, [name]);
  const modelsFor = await seatingFrom(flags);
  await checkWritable(flags.out, flags.code ? [name, flags.code] : [name]);

  const services = { ...(await modelsFor(scenario)), ...nodeSandboxes(packages) };
  const live = openRun(newJournal(scenario, "embedded"), services, flags.json ? {} : narrator());
  await attend(live, interruption()).catch(reportError);
  await save(flags.out, () => runFilePieces({ title: scenario.title ?? name, events: live.events }));

  const report = reportOf(new RunView(live.events));
  if (flags.json) printJson(report);
  else printOutcome(report);

  exitWith(report.status === "completed" ? EXIT.success : EXIT.failed);
}

async function loopFrom({ loop, code }: Flags): Promise<Pick<Scenario, "loop" | "code">> {
  if (code !== undefined) return { loop: "custom", code: await readAs(code, (text) => text) };
  return loop ? { loop } : {};
}

function printOutcome(report: Report): void {
  const { status, stopReason, problem, warnings, checks, answer, steps, toolCalls, tokens } = report;
  const spent = `steps: ${steps}, tool calls: ${toolCalls.length}, tokens: ${tokens.estimated ? "≈" : ""}${tokens.input + tokens.output}`;
  const outcome = status === "completed" && warnings.length > 0 ? "completed with warnings" : status;

  remark(`\n${outcome}${stopReason ? `: ${stopReason}` : ""} (${spent})${problem ? `\n${problem.message}` : ""}`);
  for (const warning of warnings) if (warning !== problem) warn(warning.message);
  for (const warning of checks.flatMap((check) => check.warnings ?? [])) warn(warning.message);
  if (checks.length > 0) remark(checksSummary(checks));

  if (status === "waiting") remark("Run it in a terminal to answer, or script the answer under `user`.");
  if (answer) print(answer);
}
