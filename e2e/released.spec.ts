// What each release left in a browser opens whole. The fixtures were taken from those releases, and are never remade.

import { readFileSync } from "node:fs";
import { button, region, status, tab, turns } from "./support/page";
import { expect, test } from "./support/test";
import { tinyModel } from "./support/tiny-model";
import { totals } from "./support/workbench";

const setup = (page) => region(page, "Setup");

/** A context of its own, since its storage has to be in place before the page first runs. */
async function pageWith(release, browser, baseURL) {
  const { addresses, files, ...storage } = JSON.parse(
    readFileSync(`src/runner/released/browser/${release}.json`, "utf8"),
  );
  const origins = [{ origin: new URL(baseURL).origin, ...storage }];
  const page = await browser.newPage({ storageState: { cookies: [], origins } });

  return { page, files, visit: (name) => page.goto(`./${addresses[name]}`) };
}

async function expectRunAndLesson({ page, visit }) {
  await visit("run");
  await expect(status(page)).toContainText("Finished");
  await expect(turns(page)).toContainText("Kept answer.");
  await expect(setup(page).getByLabel("Task")).toHaveValue("保留这个任务");

  await page.goto("./#/learn");
  await expect(page.getByRole("link", { name: /hooks/i }).last()).toContainText("Finished");
}

/** The fixture leaves the weights out, and they are made again here. */
async function restoreModel(page, files) {
  const weights = Buffer.from(tinyModel({})).toString("base64");

  await page.evaluate(
    async ([files, weights]) => {
      for (const [path, text] of Object.entries(files)) {
        const [home, model, name] = path.split("/");
        let folder = await navigator.storage.getDirectory();
        for (const each of [home, model]) folder = await folder.getDirectoryHandle(each, { create: true });

        const stream = await (await folder.getFileHandle(name, { create: true })).createWritable();
        await stream.write(text ?? Uint8Array.from(atob(weights), (letter) => letter.charCodeAt(0)));
        await stream.close();
      }
    },
    [files, weights],
  );
}

test("the first release's run, scenario, lesson and experiment open", async ({ browser, baseURL }) => {
  const stored = await pageWith("first-release", browser, baseURL);
  await expectRunAndLesson(stored);

  await stored.visit("experiment");
  await expect(totals(stored.page)).toContainText(["2 of 2", "1 of 2"]);
  await stored.page.close();
});

test("the second release's also do, with its packages, models and unfinished typing", async ({ browser, baseURL }) => {
  const stored = await pageWith("second-release", browser, baseURL);
  const { page, visit, files } = stored;
  await expectRunAndLesson(stored);
  await expect(region(page, "Lessons you have opened")).toContainText(/Tools take arguments.*Step 2 of 4/);
  await restoreModel(page, files);

  await visit("experiment");
  await expect(totals(page)).toContainText(["1 of 2", "1 of 2"]);

  await visit("project");
  await tab(page, "Tests");
  await button(page, "Run tests").click();
  await expect(page.getByText("1 passed")).toBeVisible();
  await expect(setup(page).getByRole("option", { name: "kept · small" }).first()).toBeAttached();
  await setup(page).getByLabel("Model", { exact: true }).selectOption("browser");
  await button(page, "Models in this browser").click();
  await expect(page.getByRole("dialog")).toContainText(/tiny.*262 kB/);

  await visit("run");
  await tab(page, "Files");
  await expect(page.getByRole("textbox", { name: "a.txt" })).toHaveText("Typed and not saved");
  await button(page, "Edit as YAML").click();
  await expect(page.getByRole("dialog")).toContainText("task: Not applied yet");

  await visit("unfinished");
  await expect(setup(page)).toContainText("The schema typed for add has a mistake");
  await setup(page).getByLabel("Model", { exact: true }).selectOption("human");
  await button(page, "Resume").click();
  await expect(page.getByLabel("Reply text")).toHaveValue("Half a reply");
  await setup(page)
    .getByRole("button", { name: /^Checks/ })
    .click();
  await expect(page.getByRole("textbox", { name: "The answer matches a pattern" })).toHaveValue("^(H");
  await page.close();
});
