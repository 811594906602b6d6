// Experiments, on the page and on the command line.

import { readFileSync, writeFileSync } from "node:fs";
import { loopglass } from "./support/cli";
import { connect, modelServer, says } from "./support/model";
import { button, expectAccessible, importFile, open, region } from "./support/page";
import { expect, test } from "./support/test";

const EXAMPLE = "src/scenarios/loops-and-budgets.experiment.yaml";

const experiment = {
  scenarios: [{ title: "Arithmetic", task: "What is 6 × 7?", tools: [], expect: { answerContains: "42" } }],
  variants: [
    { name: "Terse", system: "Guess." },
    { name: "Careful", system: "Work carefully." },
  ],
  repeats: 10,
  concurrency: 1,
};

test("an experiment survives a reload, repeats no finished run, and finds the better prompt", async ({ page }) => {
  let asked = 0;
  let isHeld = true;
  const { url } = await modelServer(async ({ messages }) => {
    if (++asked === 9 && isHeld) await new Promise(() => {});
    if (asked === 15) throw new Error("The server had a bad moment.");
    return says(messages[0].content.includes("carefully") ? "42" : "41");
  });

  await open(page, "weather");
  await connect(page, url);
  await importFile(page, "prompts.experiment.yaml", JSON.stringify(experiment));
  await expect(button(page, "Start 20 runs")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Start 20 runs").click();
  await expect(page.getByRole("status")).toContainText("8 of 20 runs");
  await expect.poll(() => asked).toBe(9);

  isHeld = false;
  await page.reload();
  await button(page, "Resume").click();
  await expect(page.getByRole("status")).toContainText("20 of 20 runs");
  await button(page, "Retry 1 run").click();

  await expect(region(page, "Results").getByRole("row").nth(1)).toContainText(/0\/10.*10\/10/);
  await expect(page.getByRole("main")).toContainText("“Careful” passes more often than “Terse”.");
  await expect(region(page, "Why runs failed")).toContainText("10 ×");
  expect(asked).toBe(22);
  await expectAccessible(page);

  for (const variant of ["Terse", "Careful"]) {
    await page.keyboard.press("Escape");
    await page.getByTitle(`${variant} on Arithmetic`).click();
    await page.getByRole("dialog").getByRole("checkbox").first().check();
  }
  await button(page, "Compare the two").click();
  await expect(page.getByRole("main")).toContainText("Work carefully.");
});

test("the example needs no key, and says what a script cannot show", async ({ page }) => {
  await page.goto("./#/experiments");
  await button(page, "New experiment").click();
  await button(page, "Start 24 runs").click();

  await expect(page.getByRole("status")).toContainText("24 of 24 runs", { timeout: 40_000 });
  await expect(page.getByRole("main")).toContainText("prompt variants cannot change its replies");
  await expect(page.getByRole("main")).toContainText("within the noise");
});

test("shards merge to the result of one run, and a threshold sets the exit status", async () => {
  const path = (name) => test.info().outputPath(name);
  const withoutTimes = (text) => JSON.parse(text, (key, value) => (key === "ms" ? undefined : value));

  const whole = await loopglass("experiment", EXAMPLE, "--json", "--min-pass-rate", "0.9", "--csv", path("all.csv"));
  for (const shard of [1, 2])
    writeFileSync(
      path(`${shard}.json`),
      (await loopglass("experiment", EXAMPLE, "--json", "--shard", `${shard}/2`)).stdout,
    );
  const merged = await loopglass("merge", path("2.json"), path("1.json"), "--json");

  expect([whole.code, merged.code]).toEqual([1, 0]);
  expect(withoutTimes(merged.stdout)).toEqual(withoutTimes(whole.stdout));
  expect(readFileSync(path("all.csv"), "utf8").match(/\r\n/g)).toHaveLength(25);
  expect(await loopglass("merge", path("1.json"))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("12 of the experiment's 24"),
  });

  writeFileSync(path("bad.yaml"), "variants: [{ name: a }]\nscenarios:\n  - wether\n");
  expect(await loopglass("experiment", path("bad.yaml"))).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/Line 3.*"weather"/),
  });
});
