import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { packagesFileName, writePackagesFile } from "../formats/packages-file";
import { run } from "../library/run";
import { describePackages } from "../workspace/packages/identity";
import { jsonFrom, loopglass } from "./command.fixture";

const INSTALLED = { "node_modules/shop-rate/index.js": "module.exports = 0.25; // quarter\n" };
const packages = describePackages({ files: INSTALLED, names: ["shop-rate"], native: [] });
const saved = (files = INSTALLED) => ({ [packagesFileName(packages.id)]: writePackagesFile(packages.id, files) });

function scenarioBeside(beside, calls = [], expectations = undefined) {
  const folder = mkdtempSync(join(tmpdir(), "loopglass-scenario-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));

  const scenario = {
    task: "Test it.",
    tools: [...new Set(calls.map(([tool]) => tool))],
    files: { "src/a.test.js": 'test("rate", () => expect(require("shop-rate")).toBe(0.25));' },
    packages,
    limits: { maxSteps: 30 },
    script: [{ calls: calls.map(([tool, args]) => ({ tool, args })) }, { say: "Done." }].slice(calls.length ? 0 : 1),
    expect: expectations,
  };
  for (const [path, text] of Object.entries({ ...beside, "scenario.json": JSON.stringify(scenario) })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }

  return join(folder, "scenario.json");
}

const runBeside = (...args) => run(scenarioBeside(...args));

test.each([
  ["in their file", saved()],
  ["as they are installed", INSTALLED],
])("a scenario finds its packages %s", async (_name, beside) => {
  const { toolCalls, checks, files } = await runBeside(beside, [["run_tests", {}]], { testsPass: true });

  expect(toolCalls[0].output).toContain("PASSED: 1 passed");
  expect(checks).toMatchObject([{ kind: "testsPass", outcome: "passed" }]);
  expect(Object.keys(files)).toEqual(["src/a.test.js"]);
});

test.each([
  ["none", {}, "needs its packages (shop-rate) exactly"],
  ["another version", { "node_modules/shop-rate/index.js": "" }, "needs its packages (shop-rate) exactly"],
  ["an edited file", saved({ "node_modules/shop-rate/index.js": "" }), "has been edited"],
])("with %s beside it, nothing runs", async (_name, beside, message) => {
  await expect(runBeside(beside)).rejects.toThrow(message);
});

test("`check` and an experiment's trials have them too", async () => {
  const experiment = JSON.stringify({ scenarios: ["./scenario.json"], variants: [{ name: "A" }], repeats: 2 });
  const path = scenarioBeside({ ...saved(), "a.experiment.json": experiment }, [], { testsPass: true });

  expect((await loopglass("check", path)).stdout).toMatch(/\n1 of 1 passed\.\n$/);

  const { trials } = await jsonFrom("experiment", join(dirname(path), "a.experiment.json"));
  expect(trials).toMatchObject([{ outcome: "passed" }, { outcome: "passed" }]);
});

test("`test` names the largest package only as a warning, unless a test needed it", async () => {
  async function reportOn(body) {
    const folder = dirname(
      scenarioBeside({ ...INSTALLED, "a.test.js": `test("a", () => {${body}});`, "b.js": 'require("shop-rate");' }),
    );
    truncateSync(join(folder, "node_modules/shop-rate/index.js"), 51 * 2 ** 20);

    return jsonFrom("test", folder);
  }

  const refusal = { code: "packages_too_large", params: { largest: "shop-rate (51.0 MB)" } };
  expect(await reportOn("")).toMatchObject({ ok: true, warnings: [refusal] });
  expect(await reportOn('require("shop-rate")')).toMatchObject({ ok: false, errors: [{ problem: refusal }] });
});

test("no tool lists or searches them, though the shell can read one by its path", async () => {
  const { toolCalls } = await runBeside(saved(), [
    ["list_files", {}],
    ["search_files", { query: "quarter" }],
    ["bash", { command: "ls -A; find . -name '*.js'; grep -r quarter ." }],
    ["bash", { command: "cat node_modules/shop-rate/index.js" }],
  ]);

  expect(toolCalls.map(({ output }) => output)).toEqual([
    "src/a.test.js",
    "No line matches.",
    "src\n./src/a.test.js\n[exit status 1]",
    "module.exports = 0.25; // quarter\n[exit status 0]",
  ]);
});

test.each([
  ["write_file", { path: "node_modules/shop-rate/index.js", content: "" }],
  ["write_file", { path: "src/node_modules/shop-rate.js", content: "" }],
  ["replace_in_file", { path: "./node_modules/shop-rate/index.js", target: "0", replacement: "1" }],
  ["delete_file", { path: "node_modules/shop-rate/index.js" }],
])("%s refuses %j", async (tool, args) => {
  const [{ ok, output }] = (await runBeside(saved(), [[tool, args]])).toolCalls;
  expect([ok, output]).toEqual([false, expect.stringContaining("Installed packages cannot be changed")]);
});

test("no command edits, deletes or shadows them, even for its own length", async () => {
  const attempts = [
    "sed -i s/0.25/1/ node_modules/shop-rate/index.js",
    "rm -rf node_modules",
    "mv node_modules/shop-rate gone",
    "mkdir -p src/node_modules && echo 'module.exports = 1' > src/node_modules/shop-rate.js",
    `node -e 'require("fs").writeFileSync("node_modules/shop-rate/index.js", "")'`,
  ];
  const calls = attempts.map((attempt) => ["bash", { command: `${attempt}; npm test | tail -n 1` }]);
  const { toolCalls, files } = await runBeside(saved(), calls);

  expect(toolCalls.map(({ output }) => output)).toEqual(attempts.map(() => expect.stringMatching(/^PASSED: 1 passed/)));
  expect(Object.keys(files)).toEqual(["src/a.test.js"]);
});
