// `loopglass check`: runs scenarios and verifies what they expect, and tests lessons.

import type { Command } from "commander";
import { problemOf } from "../../core/problem";
import type { Scenario } from "../../core/scenario";
import { verdictOf } from "../../core/verdict";
import { requireVariables } from "../../engine/variables";
import { junitXml, type CheckResult } from "../../formats/junit";
import { assessmentOf, checksOf } from "../../runner/checks/assess";
import { runScenario, type Services } from "../../runner/session";
import { withPackages } from "../../sandbox/with-packages";
import { checkLines } from "../check-lines";
import { judgeLesson } from "../check-lesson";
import { loadSubject, type Judgement, type Subject } from "../check-subject";
import { problem } from "../cli-problems";
import { EXIT, exitWith } from "../exit-status";
import { interruption } from "../interruption";
import { packagesForAll } from "../packages";
import { checkWritable, save } from "../saving";
import { seatingFrom, withSeatFlags, type SeatFlags } from "../seat-flags";
import { nodeSandboxes } from "../services";
import { indent, print } from "../terminal";

export function addCheck(program: Command): void {
  withSeatFlags(program.command("check"))
    .description("run scenarios and verify their expectations, or test lessons")
    .argument("<scenarios...>", "scenario or lesson files, bundled scenarios' names, or lesson:NAME")
    .option("--junit <file>", "also write a JUnit XML report")
    .action(check);
}

async function check(names: string[], flags: SeatFlags & { junit?: string }): Promise<void> {
  const subjects = await Promise.all(names.map(loadSubject));
  const scenarios = subjects.flatMap((subject) => ("scenario" in subject ? subject.scenario : []));
  for (const scenario of scenarios) requireVariables(scenario);

  const packages = await packagesForAll(scenarios, names);
  const modelsFor = await seatingFrom(flags);
  await checkWritable(flags.junit, names);

  const signal = interruption();
  const { sandbox: bare, code } = nodeSandboxes();
  const results: CheckResult[] = [];

  async function judgeSubject(subject: Subject): Promise<Judgement> {
    if ("lesson" in subject) {
      const warnings =
        (flags.baseUrl ?? flags.judge ?? flags.planner) ? [problem("lesson_takes_no_model").message] : [];
      return { ...(await judgeLesson(subject, { sandbox: bare, code }, signal)), warnings };
    }

    const { scenario } = subject;
    const sandbox = withPackages(bare, scenario.packages && packages.get(scenario.packages.id));
    return judge(scenario, { ...(await modelsFor(scenario)), sandbox, code }, signal);
  }

  for (const subject of subjects) {
    const { name } = subject;
    const began = performance.now();
    const verdict = await judgeSubject(subject);

    results.push({ name, ...verdict, seconds: (performance.now() - began) / 1000 });
    print(describe(name, verdict));
  }

  await save(flags.junit, () => [junitXml(results)]);

  const passed = results.filter(isPass).length;
  const warned = results.filter((each) => isPass(each) && each.warnings?.length).length;
  print(`${passed} of ${results.length} passed.${warned > 0 ? ` ${warned} of them had warnings.` : ""}`);
  exitWith(passed === results.length ? EXIT.success : EXIT.failed);
}

/** An interrupted run has no verdict, since it might meet its expectations only by having stopped. */
async function judge(scenario: Scenario, services: Services, signal: AbortSignal): Promise<Judgement> {
  try {
    signal.throwIfAborted();
    const view = await runScenario(scenario, services, signal);
    const checks = await checksOf(view, services, signal);
    signal.throwIfAborted();

    const { failures, warnings } = assessmentOf(view, checks);
    const lines = checkLines(checks);
    if (verdictOf(checks).outcome === "unjudged") return { lines, failures: [], unjudged: failures[0]?.message };

    return {
      lines,
      failures: failures.map(({ message }) => message.trim()),
      warnings: warnings.map(({ message }) => message),
    };
  } catch (error) {
    return { failures: [], unjudged: (signal.aborted ? problem("interrupted") : problemOf(error)).message };
  }
}

function isPass({ failures, unjudged }: Judgement): boolean {
  return failures.length === 0 && unjudged === undefined;
}

function describe(name: string, verdict: Judgement): string {
  const reasons = verdict.lines ?? [verdict.unjudged ?? ""];
  const warnings = (verdict.warnings ?? []).map((text) => `warning: ${text}`);

  return [`${isPass(verdict) ? "ok  " : "FAIL"} ${name}`, ...[...reasons, ...warnings].map(indent)].join("\n");
}
