// `loopglass check`: runs scenarios and verifies what they expect.

import type { Command } from "commander";
import { junitXml, type CheckResult } from "../../formats/junit";
import { checkRun } from "../../runner/check";
import { chooseModel } from "../../runner/choose-model";
import { runScenario } from "../../runner/session";
import { EXIT } from "../exit-status";
import { checkWritable, loadScenario, save } from "../files";
import { modelFrom, nodeSandboxes, withModelFlags, type ModelFlags } from "../services";
import { indent, print } from "../terminal";

export function addCheck(program: Command): void {
  withModelFlags(program.command("check"))
    .description("run scenarios and verify their expectations")
    .argument("<scenarios...>", "files, or bundled scenarios' names")
    .option("--junit <file>", "also write a JUnit XML report")
    .action(check);
}

async function check(names: string[], flags: ModelFlags & { junit?: string }): Promise<void> {
  const scenarios = await Promise.all(names.map(async (name) => ({ name, scenario: await loadScenario(name) })));
  const choice = await modelFrom(flags);
  await checkWritable(flags.junit, names);

  const sandboxes = nodeSandboxes();
  const results: CheckResult[] = [];

  for (const { name, scenario } of scenarios) {
    const began = performance.now();
    const view = await runScenario(scenario, { model: chooseModel(choice, scenario), ...sandboxes });
    const failures = (await checkRun(view, scenario.expect ?? {}, sandboxes.sandbox)).map(({ message }) =>
      message.trim(),
    );

    results.push({ name, failures, seconds: (performance.now() - began) / 1000 });
    print([`${failures.length > 0 ? "FAIL" : "ok  "} ${name}`, ...failures.map(indent)].join("\n"));
  }

  const passed = results.filter(({ failures }) => failures.length === 0).length;
  print(`${passed} of ${results.length} passed.`);
  if (flags.junit) await save(flags.junit, junitXml(results));

  process.exitCode = passed === results.length ? EXIT.success : EXIT.failed;
}
