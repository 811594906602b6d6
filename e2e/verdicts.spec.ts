// What did not work must not look as if it had.

import { readFileSync } from "node:fs";
import { loopglass } from "./support/cli";
import { button, open, openScenario, region, run, status, turns } from "./support/page";
import { staticHost } from "./support/static-host";
import { expect, test } from "./support/test";

test("a plan with failed steps says so, after a reload and in the list of runs too", async ({ page }) => {
  await open(page, "failing-step");
  await run(page, "Finished, but steps failed");
  await expect(turns(page)).toContainText("2 of the plan's 3 steps failed or were skipped");

  await page.reload();
  await expect(status(page)).toHaveText("Finished, but steps failed · 3 of 3 checks passed");
  await page.getByRole("link", { name: "Runs" }).click();
  await expect(page.getByRole("main")).toContainText("Finished, but steps failed");

  // As the first release stored it.
  await page.evaluate(async () => {
    const settled = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const runs = (await settled(indexedDB.open("loopglass"))).transaction("runs", "readwrite").objectStore("runs");
    const [{ warning, ...info }] = await settled(runs.getAll());

    runs.put(info, info.id);
    await new Promise((resolve) => (runs.transaction.oncomplete = resolve));
  });
  await page.reload();
  await expect(page.getByRole("main")).toContainText("Finished, but steps failed");
});

test("a criterion that cites failing tests shows them @extended", async ({ page }) => {
  await openScenario(page, {
    loop: "harness",
    files: { "a.test.js": 'test("adds", () => expect(1 + 1).toBe(3));' },
    planner: [
      { create: { criteria: [{ id: "green", text: "All tests pass" }], steps: [{ id: "test", title: "Test" }] } },
      { evaluate: { completed: true, evidence: ["t"], passed: ["green"] } },
    ],
    script: [{ calls: [{ id: "t", tool: "run_tests" }] }, { say: "All is well." }],
  });
  await run(page, "Finished, but tests did not pass");

  await button(page, "All tests pass (cites failing tests): passed").click();
  await expect(region(page, "Plan")).toContainText(/run_tests.*1 failed.*on the planner's word/);
});

test("a sandbox that cannot start is named as the cause, and the script is not @extended", async ({ page }) => {
  const host = Object.assign(await staticHost(), { missing: ".wasm" });
  await page.goto(`${host.url}#/playground/slug-bug`);
  await page.getByLabel("Speed").selectOption({ label: "Instant" });
  await run(page, "Failed: the sandbox broke");

  await expect(turns(page)).not.toContainText("script");
});

test("the command line says what the stop reason does not, and exits as it did", async () => {
  const warning = "2 of the plan's 3 steps failed or were skipped";
  const junit = test.info().outputPath("junit.xml");
  const [ran, json, checked] = await Promise.all([
    loopglass("run", "failing-step"),
    loopglass("run", "failing-step", "--json"),
    loopglass("check", "failing-step", "--junit", junit),
  ]);

  expect([ran.code, json.code, checked.code]).toEqual([0, 0, 0]);
  expect(ran.stderr).toMatch(new RegExp(`completed with warnings: final_answer.*\\nwarning: ${warning}`));
  expect(JSON.parse(json.stdout)).toMatchObject({ status: "completed", warnings: [{ code: "steps_failed" }] });
  expect(checked.stdout).toContain(`warning: ${warning}`);
  expect(readFileSync(junit, "utf8")).toContain(`<system-out>${warning}`);
});
