// Reading a run: the plan's steps, the budget, search and comparison, on a desk and on a phone.

import { button, call, expectAccessible, open, openScenario, region, run, status, tab, turns } from "./support/page";
import { expect, extendedAfterFirst, test } from "./support/test";

const step = (page, title) => region(page, "Plan").getByRole("button", { name: new RegExp(`^${title}`) });
const current = (page) => turns(page).locator("[aria-current]");

/** The text of each mark of one kind that can be seen. */
const marks = (page, name) =>
  page.evaluate(
    (name) =>
      [...(CSS.highlights.get(name) ?? [])]
        .filter((range) => {
          const { x, y, height } = range.getBoundingClientRect();
          return document.elementFromPoint(x + 1, y + height / 2)?.contains(range.startContainer);
        })
        .map(String),
    name,
  );

for (const [index, colorScheme] of ["light", "dark"].entries()) {
  test(
    `each step leads to its evidence, even past a replan, in panels that are accessible when ${colorScheme}`,
    extendedAfterFirst(index),
    async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await open(page, "cart-total");
      await run(page);

      await step(page, "Read the code").click();
      await expect(step(page, "Fix rounding")).toContainText("comes in v2");
      await expectAccessible(page, region(page, "Plan"));
      await step(page, "Fix rounding").click();
      await expect(current(page)).toContainText("src/tax.ts");

      await step(page, "Reproduce it").click();
      await expect(current(page)).toContainText("2 of 6 failed");
      await expect(region(page, "Plan")).toContainText("1 of 4 steps");
      await button(page, "version 1").click();
      await expect(page.getByRole("dialog")).toContainText("AddedFix rounding");
      await page.keyboard.press("Escape");

      await expectAccessible(page);
      for (const name of ["Request", "Files", "Tests", "Terminal"]) {
        await tab(page, name);
        await expect(region(page, "Context")).not.toContainText("Loading");
        await expectAccessible(page, region(page, "Context"));
      }

      await step(page, "Run the tests").click();
      await expect(current(page)).toContainText("6 passed");
      await expect(region(page, "Plan")).toContainText(/6 passed.*1 call not cited.*1 of 6 failed/);
    },
  );
}

test("a new budget is offered as a fork, which says how much it left out @extended", async ({ page }) => {
  const context = region(page, "Context");
  await open(page, "slug-bug");
  await run(page);
  await expect(context).not.toContainText("left out");

  await context.getByLabel("Budget").fill("700");
  await expectAccessible(page, context);
  await context.getByRole("button", { name: /^Fork with it from turn/ }).click();
  await expect(context).toContainText("of 700 tokens");
  await expect(context.getByRole("status")).toBeHidden();

  await context.getByRole("button", { name: /^\d+ sources left out/ }).click();
  await expect(context.getByRole("listitem").first()).toContainText("over budget");
});

test("a search shows and marks each match, in the system prompt, a folded result and a reply", async ({ page }) => {
  const filler = "nothing here\n".repeat(150);
  await openScenario(page, {
    system: `${filler}Mind the Needle.`,
    tools: ["view_file"],
    files: { "a.txt": `${filler}a NEEDLE\n${filler}` },
    script: [call("view_file", { path: "a.txt" }), { say: `${filler}\nSee [this](https://example.com/needle).` }],
  });
  await run(page);
  await button(page, "Search").click();
  await page.getByLabel("Search the run").fill("needle");
  await expect(turns(page).getByRole("status")).toHaveText("3 matches");

  for (const text of ["Needle", "NEEDLE", "needle", "Needle"]) {
    await button(page, "Next match").click();
    await expect.poll(() => marks(page, "reached")).toEqual([text]);
  }
  await expect(current(page)).toContainText("In the request: Instructions");
  await expectAccessible(page, turns(page));

  await page.getByLabel("Search the run").press("Escape");
  await expect.poll(() => page.evaluate(() => CSS.highlights.size)).toBe(0);
});

test("a search finds what the planner decided, and marks it as it is typed @extended", async ({ page }) => {
  await open(page, "cart-total");
  await run(page);
  await button(page, "Search").click();
  await page.getByLabel("Search the run").fill("tests” is complete");

  await expect(turns(page).getByRole("status")).toHaveText("1 match");
  await expect.poll(() => marks(page, "match")).toEqual(["tests” is complete"]);

  await page.getByLabel("Search the run").fill("Planned 4");
  await page.keyboard.press("Enter");
  await expect(current(page)).toContainText("Planned 4 steps.");
});

test("a comparison names the fork, and shows an error flag that was its only change @extended", async ({ page }) => {
  await openScenario(page, { tools: ["list_files"], script: [call("list_files"), { say: "Done." }] });
  await run(page);
  await turns(page)
    .getByRole("button", { name: /^list_files/ })
    .click();
  await button(page, "Edit result and fork").click();
  await page.getByLabel("The result is an error").check();
  await button(page, "Fork").click();
  await expect(turns(page)).toContainText("This is a fork.");
  await expect(status(page)).toContainText("Finished");

  await page.getByRole("link", { name: "Compare with the original" }).click();
  await expect(region(page, "Original")).toBeVisible();
  await expect(region(page, "Fork, from turn 1")).toBeVisible();
  await expect(page.getByRole("listitem").first()).toContainText("+[error]");
});

test("a double click on Run runs each trial of an experiment once @extended", async ({ page }) => {
  await page.goto("./#/experiments/new");
  await button(page, "Run 24").evaluate((start: HTMLElement) => {
    start.click();
    start.click();
  });
  await expect(button(page, "Up to date")).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();

  const stored = await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("loopglass").onsuccess = ({ target: { result: database } }) => {
          database.transaction("trials").objectStore("trials").count().onsuccess = ({ target }) =>
            resolve(target.result);
        };
      }),
  );
  expect(stored).toBe(24);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true });

  test("every step is in view, and the timeline's labels are whole @extended", async ({ page }) => {
    await open(page, "cart-total");
    await run(page);
    await page.setViewportSize({ width: 390, height: 780 });

    await tab(page, "Plan");
    for (const title of ["Read the code", "Reproduce it", "Run the tests"]) {
      await expect(step(page, title)).toBeInViewport({ ratio: 1 });
    }

    await tab(page, "Timeline");
    const slider = page.getByRole("slider");
    const cutLabels = () =>
      slider
        .locator("[title] > span")
        .evaluateAll((all) =>
          all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
        );
    await expect(slider.getByText("9", { exact: true })).toBeInViewport();
    await expect.poll(cutLabels).toEqual([]);

    await slider.getByTitle("Reproduce it").tap();
    await tab(page, "Plan");
    await expect(region(page, "Plan")).toContainText("2 of 4 steps");
  });
});
