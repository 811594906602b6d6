// Holds the sandbox to the verdicts of real runners, and `npm test` in its shell to those of `run_tests`.

import { expect, test } from "vitest";
import { extendedUnless } from "../../core/extended.fixture";
import { describeTests } from "../../core/test-text";
import { bytesOf } from "../../workspace/content";
import { readProject } from "../../workspace/project";
import { createTree } from "../../workspace/tree";
import { PROJECTS } from "./projects/list.fixture";
import { sandbox, within } from "./sandbox.fixture";

const VERDICTS = { passes: /^PASSED: [^.]+\.$/, warns: /^PASSED WITH WARNINGS: /, fails: /^NOT PASSED: / };

async function imported(files) {
  const listing = Object.entries(files).map(([path, text]) => ({ path, size: text.length, read: () => bytesOf(text) }));
  const packages = Object.entries(files).filter(([path]) => path.startsWith("node_modules/"));

  return createTree({ ...(await readProject(listing)).files, ...Object.fromEntries(packages) });
}

const isFirstOfItsSort = (project) =>
  project === PROJECTS.find(({ topic, here }) => topic === project.topic && here === project.here);

for (const project of PROJECTS) {
  const { name, here, files, says } = project;

  test(`${name} ${here}`, async () => {
    const text = describeTests(await sandbox.runTests(await imported(files), within()));
    const verdict = text.split("\n").at(-1);

    expect(verdict, text).toMatch(VERDICTS[here]);
    if (here === "warns") expect(verdict).toContain(says);
    if (here === "fails") expect(text).toMatch(says);
  });

  test(`${name} fares the same in the shell`, extendedUnless(isFirstOfItsSort(project)), async () => {
    const tree = await imported(files);
    const report = await sandbox.runTests(tree, within());

    expect(await sandbox.exec(tree, "npm test", within())).toMatchObject({
      output: `${describeTests(report)}\n`,
      exitCode: report.ok ? 0 : 1,
    });
  });
}
