// Runs inside a container whose Node cannot report on tests, in the place of `node --test PATTERNS`.
// Each file gets a process of its own, and the score is kept here, out of its reach.

import { spawnSync } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import picomatch from "picomatch/posix.js";
import { subjectsOf } from "../../../core/test-text";
import { FOREIGN_FOLDERS } from "../../../workspace/limits";
import { isTestFile } from "../../../workspace/test-files";
import { ROOT } from "../../embedded/bridge";
import { problem as testProblem } from "../../embedded/problems";
import { Tally } from "../../embedded/worker/tally";
import { buildReport } from "../../report";
import { problem } from "../problems";

const WORKSPACE = resolve(__dirname, "../..");
const LOG = join(__dirname, "log");

type Entry = [name: keyof Tally["reporter"], ...args: unknown[]];

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isDirectory()) return join(folder, entry.name);
    return FOREIGN_FOLDERS.includes(entry.name) ? [] : filesUnder(join(folder, entry.name));
  });
}

/** A pattern names a file, a folder of tests, or a glob. */
function filesMatching(pattern: string): string[] {
  const path = relative(".", pattern) || ".";
  const found = statSync(path, { throwIfNoEntry: false });
  if (found) return found.isDirectory() ? filesUnder(path).filter(isTestFile) : [path];

  return filesUnder(".").filter((each) => picomatch.isMatch(each, path));
}

function runFile(path: string): Tally {
  const file = relative(WORKSPACE, path);
  const tally = new Tally(file);

  writeFileSync(LOG, "");
  const args = [...process.execArgv, join(__dirname, "fallback-file.cjs"), LOG, path];

  // Through pipes, as under `node --test`. On a terminal, assertions would show their differences by colour.
  const { status, signal, stdout, stderr } = spawnSync(process.execPath, args, { maxBuffer: Infinity });
  process.stdout.write(Buffer.concat([stdout, stderr]));

  const lines = readFileSync(LOG, "utf8").replaceAll("file://", "").replaceAll(WORKSPACE, ROOT).split("\n");
  for (const [name, ...values] of lines.filter(Boolean).map((line) => JSON.parse(line) as Entry)) {
    const restored = values.map((each) => each ?? undefined);
    Reflect.apply(tally.reporter[name], undefined, restored);
  }

  if (status !== 0)
    tally.addError(problem("container_file_failed", { file, reason: signal ?? `exit status ${status}` }));
  tally.close();
  return tally;
}

const patterns = process.argv.slice(2);
const missing = patterns.filter((pattern) => filesMatching(pattern).length === 0);
const paths = new Set((patterns.length > 0 ? patterns : ["."]).flatMap(filesMatching));
const tallies = [...paths].sort().map(runFile);

const findings = {
  tests: tallies.flatMap((tally) => tally.cases()),
  errors: [
    ...missing.map((path) => ({ problem: testProblem("tests_file_missing", { file: relative(WORKSPACE, path) }) })),
    ...tallies.flatMap(({ errors }) => errors),
  ],
  // A tally's own words are about the embedded sandbox.
  warnings: subjectsOf(tallies.flatMap(({ warnings }) => warnings)).map((feature) =>
    problem("container_fallback_differs", { feature }),
  ),
};

appendFileSync(join(__dirname, "results"), `${JSON.stringify({ findings })}\n`);
process.exitCode = buildReport(findings).failed + findings.errors.length > 0 ? 1 : 0;
