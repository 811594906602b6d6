// The lessons and the lockstep view.

import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { connect, modelServer, says } from "./support/model";
import { button, expectAccessible, importFile, open, region, turns } from "./support/page";
import { expect, test } from "./support/test";

const FOLDER = "src/scenarios/lessons";
const heading = (page) => page.getByRole("heading", { level: 2 }).first();

for (const file of readdirSync(FOLDER)) {
  const { lesson, steps, question } = parse(readFileSync(`${FOLDER}/${file}`, "utf8"));

  test(`the lesson "${lesson.en}" is walked to its end`, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.goto("./#/learn");
    await page.getByRole("link", { name: lesson.en }).click();

    for (const [index, { say, show }] of steps.entries()) {
      await expect(heading(page)).toHaveText(say.en);
      await expect(show === "lockstep" ? region(page, "ReAct") : turns(page).locator("[aria-current]")).toBeVisible();
      if (index === 1) await expectAccessible(page);
      await page.keyboard.press("PageDown");
    }

    const right = question.choices[question.answer - 1];
    await button(page, right.en ?? right).click();
    await expect(page.getByRole("status")).toContainText(question.because.en);
    await button(page, "Next").click();

    await button(page, "Check").click();
    await expect(page.getByRole("alert")).toContainText("Expected");
    for (const name of ["Hint", "Hint", "Show the solution", "Check"]) await button(page, name).click();
    await expect(page.getByRole("status")).toContainText("The lesson is finished.");
    await expectAccessible(page);

    await page.getByRole("link", { name: "All lessons" }).click();
    await expect(page.getByRole("link", { name: lesson.en })).toContainText("Finished");
  });
}

test("a step is kept over a change of language, presented in large type, shared, and opened in the Playground", async ({
  page,
}) => {
  await page.goto("./#/learn/two-protocols/3");
  await expect(region(page, "ReAct").locator("[aria-current]")).toContainText("parseReact(");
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

test("each fault shows how both protocols fail", async ({ page }) => {
  await page.goto("./#/learn/lockstep");
  const outcomes = {
    "Invented observation": ["The parser cut it off.", "Nothing checks text"],
    "Bad JSON": ["nothing was run", "not valid JSON"],
    "Unknown tool": ["no tool named", "no tool named"],
    "Wrong arguments": ["do not fit the schema", "do not fit the schema"],
    "Truncated reply": ["nothing was run", "not valid JSON"],
    "Tool error": ["The cache is offline.", "The cache is offline."],
    "Endless loop": ["out of steps", "out of steps"],
  };

  for (const [fault, [asText, asData]] of Object.entries(outcomes)) {
    await button(page, fault).click();
    await expect(region(page, "ReAct")).toContainText(asText);
    await expect(region(page, "Function calling")).toContainText(asData);
  }
});

test("lockstep runs on a live model only when asked to", async ({ page }) => {
  const { url, requests } = await modelServer((body) => says(body.tools ? "From data." : "Final Answer: From text."));
  await open(page, "weather");
  await connect(page, url);
  await page.goto("./#/learn/lockstep?at=2");
  await expect(region(page, "ReAct")).toContainText("get_weather");
  expect(requests.filter(({ method }) => method === "POST")).toEqual([]);

  await button(page, "Run on scripted").click();
  await expect(region(page, "ReAct")).toContainText("From text.");
  await expect(region(page, "Function calling")).toContainText("From data.");
});

test("the parser bench reads a reply as it is typed", async ({ page }) => {
  await page.goto("./#/learn/parser");
  await page.getByLabel("A model's reply").fill("行动：search[北京]");
  await expect(region(page, "The loop read")).toContainText("search(北京)");
  await expectAccessible(page);
});

test("a teacher's lesson file opens as a link, and waits to be started", async ({ page }) => {
  await page.goto("./#/learn");
  await importFile(page, "mine.yaml", readFileSync("docs/examples/lesson.yaml"));
  await expect(page).toHaveURL(/learn\/shared\?data=/);

  await page.reload();
  await button(page, "Start the lesson").click();
  await expect(turns(page)).toContainText("get_weather");
});
