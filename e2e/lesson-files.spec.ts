// A teacher's lesson file in the page, and the list of lessons.

import { readFileSync } from "node:fs";
import { button, expectAccessible, importFile, region, turns } from "./support/page";
import { expect, test } from "./support/test";

const LESSON = readFileSync("docs/examples/lesson.yaml", "utf8");
const FLAWED = LESSON.replace("turn: 1", "turn: 9")
  .replace("{ tool: get_weather, ok: true }", "{ tool: get_wether, ok: true }")
  .replace('=== "Paris"', '=== "Lyon"');

const link = (page, name) => page.getByRole("link", { name, exact: true });

test("a lesson file opens as a link, waits to be started once, and is then listed in every tab until it is removed", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.goto("./#/learn");
  await page.goto("./#/learn");
  await importFile(page, "mine.yaml", LESSON);
  await expect(page).toHaveURL(/learn\/shared\?data=/);

  await page.reload();
  await button(page, "Start the lesson").click();
  await expect(turns(page)).toContainText("get_weather");
  await page.reload();
  await expect(turns(page)).toContainText("get_weather");
  await button(page, "Next").click();
  await expect(page.getByRole("heading", { name: "Both protocols carry them as JSON." })).toBeVisible();

  const listed = region(other, "Lessons you have opened").getByRole("link", { name: "Tools take arguments" });
  await expect(listed).toContainText("Step 2 of 4");
  await expectAccessible(other);
  await button(other, "Remove “Tools take arguments” from the list").click();
  await expect(listed).toBeHidden();
  await button(other, "Undo").click();
  await listed.click();
  await expect(other).toHaveURL(/learn\/shared\/2\?data=/);
});

test("a lesson's mistakes are told by line, without its solution, and not in Present @extended", async ({ page }) => {
  await page.goto("./#/learn");
  await importFile(page, "mine.yaml", FLAWED);
  await expect(region(page, "Mistakes in the lesson's file").getByRole("listitem")).toHaveText([
    /^Line 40, exercise.cases\[1\].expect.called\[0\]: .* Did you mean "get_weather"\?$/,
  ]);
  await expectAccessible(page);

  await button(page, "Start the lesson").click();
  const warning = page.getByText("This lesson's file has 4 mistakes.");
  await expect(warning).toBeVisible();
  await button(page, "Show").click();
  await expect(page.getByRole("dialog")).toContainText("Line 6, steps[0].turn: There is no turn 9");
  await expect(page.getByRole("dialog")).toContainText("exercise.solution: This answer should pass, but it fails.");
  await expect(page.getByRole("dialog")).not.toContainText("Lyon");

  await page.keyboard.press("Escape");
  await button(page, "Present").click();
  await expect(warning).toBeHidden();
});

test("the list leads a newcomer to the start, and anyone else to where they left off", async ({ page }) => {
  await page.goto("./#/learn");
  await link(page, "Start").click();
  await expect(page).toHaveURL(/learn\/agent-loop\/1$/);

  await page.goto("./#/learn/hooks/2");
  await link(page, "All lessons").click();
  await expect(region(page, "How a loop works").locator("[aria-current]")).toContainText("Step 2 of 5");
  await link(page, "Continue").click();
  await expect(page).toHaveURL(/learn\/hooks\/2$/);
});
