// Runs each of the sandbox's small projects with real `npm test` and with `loopglass test`, and compares the verdicts.
// LOOPGLASS_CLI names another build's main.js, to count its false passes.

import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, test } from "vitest";
import { PROJECTS } from "../src/sandbox/embedded/projects/list.fixture";
import { unwrittenSnapshots } from "./unwritten-snapshots.js";

const CLI = resolve(process.env.LOOPGLASS_CLI ?? "dist/cli/main.js");

// Outside the repository, whose own configuration Vitest would find.
const root = mkdtempSync(join(tmpdir(), "loopglass-runners-"));
const env = {
  PATH: process.env.PATH,
  HOME: root,
  TZ: "UTC",
  npm_config_offline: "true",
  npm_config_update_notifier: "false",
};
const guarded = { ...env, NODE_OPTIONS: `--import ${pathToFileURL(resolve("frameworks/guard/loopback.js"))}` };
const counts = {};

// The runners lie above the projects, since some have packages of their own. Jest is among the benchmark's packages.
const projects = join(root, "projects");
mkdirSync(projects);
symlinkSync(resolve("bench/node_modules"), join(root, "node_modules"));
symlinkSync(resolve("node_modules"), join(projects, "node_modules"));

afterAll(() => {
  rmSync(root, { recursive: true });
  console.table(counts);
});

function write(files) {
  const folder = mkdtempSync(join(projects, "project-"));
  const hasPackages = Object.keys(files).some((path) => path.startsWith("node_modules/"));
  if (!hasPackages) symlinkSync(resolve("node_modules"), join(folder, "node_modules"));

  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }

  return folder;
}

function run(program, args, cwd) {
  return new Promise((done) => {
    const child = execFile(program, args, { cwd, env: guarded, timeout: 120_000 }, (error, stdout, stderr) =>
      done({ error, stdout, stderr }),
    );
    child.stdin.end();
  });
}

async function inSandbox(folder) {
  return JSON.parse((await run(process.execPath, [CLI, "test", ".", "--json"], folder)).stdout);
}

test.concurrent.for(PROJECTS.map((project) => [project.name, project]))("%s", async ([, project], { expect }) => {
  const folder = write(project.files);
  const { ok, warnings } = await inSandbox(folder);
  const { error, stdout, stderr } = await run("npm", ["test"], folder);

  const real = error ? "fails" : "passes";
  const here = !ok ? "fails" : warnings.length > 0 ? "warns" : "passes";
  (counts[`really ${real}`] ??= { passes: 0, warns: 0, fails: 0 })[here] += 1;

  expect(error?.killed).toBeFalsy();
  expect(real, stdout + stderr).toBe(project.real);
  expect(here, "in the sandbox").toBe(project.here);
});

test.concurrent.for(["vitest", "jest"])(
  "the sandbox reads the snapshots that %s writes",
  async (runner, { expect }) => {
    const folder = write(unwrittenSnapshots(runner));
    const before = await inSandbox(folder);
    const { error, stdout, stderr } = await run("npm", ["test", "--", "-u"], folder);
    const after = await inSandbox(folder);

    expect(error, stdout + stderr).toBeNull();
    expect(before.passed).toBe(0);
    expect(after.tests.filter(({ status }) => status !== "passed")).toEqual([]);
    expect(after).toMatchObject({ ok: true, passed: before.failed, warnings: [] });
  },
);
