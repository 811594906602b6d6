// A lesson from the list to its end. present.spec.ts looks at every step, and exercises.spec.ts at the exercises.

import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { button, expectAccessible, region, turns } from "./support/page";
import { expect, test } from "./support/test";

const heading = (page) => page.getByRole("heading", { level: 2 }).first();

test("a lesson is walked from the list to its end", async ({ page }) => {
  const { lesson, steps, question } = parse(readFileSync("src/scenarios/lessons/04-hooks.yaml", "utf8"));
  await page.goto("./#/learn");
  await page.getByRole("link", { name: lesson.en }).click();

  for (const { say } of steps) {
    await expect(heading(page)).toHaveText(say.en);
    await expect(turns(page).locator("[aria-current]")).toBeVisible();
    await page.keyboard.press("PageDown");
  }

  await button(page, question.choices[question.answer - 1].en).click();
  await expect(page.getByRole("status")).toContainText(question.because.en);
  await expectAccessible(page);
  await button(page, "Next").click();

  for (const name of ["Hint", "Hint", "Show the solution", "Check"]) await button(page, name).click();
  await expect(page.getByRole("status")).toContainText("The lesson is finished.");

  await page.getByRole("link", { name: "All lessons" }).click();
  await expect(page.getByRole("link", { name: lesson.en })).toContainText("Finished");
});

test("a step is kept over a change of language, presented in large type, shared, and opened in the Playground", async ({
  page,
}) => {
  await page.goto("./#/learn/two-protocols/3");
  await button(page, "中文").click();
  await expect(heading(page)).toContainText("从文字里找出调用");
  await button(page, "English").click();

  await button(page, "Present").click();
  await expect(region(page, "ReAct").locator("mark").first()).toHaveCSS("font-size", /^20/);
  await button(page, "Share this step").click();
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/#\/learn\/two-protocols\/3$/);
  await page.keyboard.press("Escape");

  await button(page, "Open in the Playground").click();
  await expect(turns(page).locator("[aria-current]")).toContainText("Model 1");
});
