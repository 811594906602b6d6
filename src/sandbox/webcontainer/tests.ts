// Runs a project's own test command in the container, and gets structured results where the runner is a known one.

import type { WebContainer } from "@webcontainer/api";
import type { Tree } from "../../core/files";
import { asObject, asText, parseJson } from "../../core/json";
import type { TestReport } from "../../core/sandbox";
import { manifestOf } from "../../workspace/manifest";
import { isTestFile } from "../../workspace/test-files";
import { pathsOf } from "../../workspace/tree";
import { ROOT } from "../embedded/bridge";
import { Tally } from "../embedded/worker/tally";
import { buildReport } from "../report";
import ownRunner from "./inside/own-runner?bundle";
import reporter from "./inside/reporter?bundle";
import { problem } from "./problems";
import type { Finished, Spawner } from "./process";
import { readJestResults, readMochaResults, readNodeResults, type ResultReader } from "./results";

/** Under node_modules, which never comes back into the journal. */
const HOME = "node_modules/.loopglass";
const RESULTS = `${HOME}/results`;

/** Node counts a test file that exits early with status 0 as a pass. */
const EXIT_GUARD =
  "if (process.env.NODE_TEST_CONTEXT) { const { exit } = process; process.exit = (status) => exit(status || 1); }";

const RUNNERS: { name: RegExp; flags(results: string): string[]; read: ResultReader }[] = [
  {
    name: /\bvitest\b[^&|;]*$/,
    flags: (file) => ["--run", "--reporter=json", `--outputFile=${file}`],
    read: readJestResults,
  },
  { name: /\bjest\b[^&|;]*$/, flags: (file) => ["--json", `--outputFile=${file}`], read: readJestResults },
  {
    name: /\bmocha\b[^&|;]*$/,
    flags: (file) => ["--reporter", "json", "--reporter-option", `output=${file}`],
    read: readMochaResults,
  },
];

export class TestRunner {
  private hasNodeTest?: boolean;

  constructor(private readonly container: WebContainer) {}

  async run(tree: Tree, files: string[], spawn: Spawner): Promise<TestReport> {
    await this.setUp();
    const script = asText(asObject(manifestOf(tree).scripts).test);

    const runner = RUNNERS.find(({ name }) => name.test(script));
    if (runner) {
      const flags = runner.flags(this.absolute(RESULTS));
      return this.collect(await spawn(["npm", "test", "--", ...files, ...flags], { env: { CI: "true" } }), runner.read);
    }

    if (script && !/\bnode\b.*--test\b/.test(script))
      return buildReport({ tests: [], ...(await spawn(["npm", "test"])) });

    this.hasNodeTest ??= (await spawn(["node", "--test", `${HOME}/probe.cjs`])).exitCode === 0;
    return this.hasNodeTest ? this.runNodeTest(script !== "", files, spawn) : this.runOwn(tree, files, spawn);
  }

  private async setUp(): Promise<void> {
    const { fs } = this.container;
    await fs.mkdir(HOME, { recursive: true });
    await Promise.all([
      fs.rm(RESULTS, { force: true }),
      fs.writeFile(`${HOME}/probe.cjs`, 'require("node:test")("works", () => {});'),
      fs.writeFile(`${HOME}/guard.cjs`, EXIT_GUARD),
      fs.writeFile(`${HOME}/reporter.cjs`, `${reporter}\nmodule.exports = bundle.report;`),
    ]);
  }

  private async runNodeTest(hasScript: boolean, files: string[], spawn: Spawner): Promise<TestReport> {
    const options = {
      require: `${HOME}/guard.cjs`,
      "test-reporter": `${HOME}/reporter.cjs`,
      "test-reporter-destination": RESULTS,
    };
    const env = {
      NODE_OPTIONS: Object.entries(options)
        .map(([name, path]) => `--${name}=${this.absolute(path)}`)
        .join(" "),
    };

    const argv = hasScript && files.length === 0 ? ["npm", "test"] : ["node", "--test", ...files];
    return this.collect(await spawn(argv, { env }), readNodeResults);
  }

  private async runOwn(tree: Tree, files: string[], spawn: Spawner): Promise<TestReport> {
    await this.container.fs.writeFile(`${HOME}/runner.cjs`, ownRunner);
    const tallies: Tally[] = [];
    let output = "";

    for (const file of files.length > 0 ? files : pathsOf(tree).filter(isTestFile)) {
      await this.container.fs.writeFile(RESULTS, "");
      const finished = await spawn(["node", `${HOME}/runner.cjs`, RESULTS, file]);

      output += finished.output;
      tallies.push(this.tallyOf(file, await this.container.fs.readFile(RESULTS, "utf-8"), finished));
    }

    return buildReport({
      tests: tallies.flatMap((tally) => tally.cases()),
      errors: tallies.flatMap(({ errors }) => errors),
      output,
    });
  }

  private tallyOf(file: string, log: string, { exitCode }: Finished): Tally {
    const tally = new Tally(file);
    const lines = log.replaceAll("file://", "").replaceAll(this.container.workdir, ROOT).split("\n").filter(Boolean);

    for (const [name, ...args] of lines.map((line) => JSON.parse(line) as [keyof Tally["reporter"], ...unknown[]])) {
      Reflect.apply(
        tally.reporter[name],
        undefined,
        args.map((each) => each ?? undefined),
      );
    }

    if (exitCode !== 0) tally.addError(problem("container_file_failed", { file, reason: `exit status ${exitCode}` }));
    tally.close();
    return tally;
  }

  /** The results and the exit status must both be good, since either alone can hide a failure. */
  private async collect({ output, exitCode }: Finished, read: ResultReader): Promise<TestReport> {
    const results = parseJson(await this.container.fs.readFile(RESULTS, "utf-8").catch(() => ""));
    const findings = results.ok ? read(asObject(results.value), this.container.workdir) : { tests: [] };
    const report = buildReport({ ...findings, output });
    if (results.ok && (exitCode === 0 || !report.ok)) return report;

    const reason = `exit status ${exitCode}`;
    const cause = results.ok
      ? problem("container_file_failed", { file: "npm test", reason })
      : problem("container_no_results", { status: exitCode });
    return buildReport({ ...findings, output, errors: [{ problem: cause }] });
  }

  private absolute(path: string): string {
    return `${this.container.workdir}/${path}`;
  }
}
