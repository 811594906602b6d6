// A long run opens on its cover, and what the user does meanwhile waits for the rest.

import { button, call, expectAccessible, openScenario, region, run, status, turns } from "./support/page";
import { expect, test } from "./support/test";

test.use({ ownWindow: true });

const TURNS = 420;

const scenario = {
  tools: [{ name: "ping", parameters: { type: "object" }, result: "pong" }],
  script: [...Array.from({ length: TURNS }, (_, at) => call("ping", { at })), { say: "Done." }, { say: "More." }],
  limits: { maxSteps: TURNS + 1, maxToolCalls: TURNS, contextTokens: 500 },
  expect: { answerContains: "Done" },
};

const slider = (page) => page.getByRole("slider");
const textsOf = (page) =>
  Promise.all([
    region(page, "Timeline").innerText(),
    turns(page).locator(`li[aria-posinset="${TURNS}"], li[aria-posinset="${TURNS}"] ~ li`).allInnerTexts(),
  ]);

/** A read waits for the writes that began before it. */
async function afterPendingWrites() {
  const resultOf = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await resultOf(indexedDB.open("loopglass"));

  await resultOf(database.transaction("events").objectStore("events").count());
  database.close();
}

/** The Worker cannot start, so only a cover can show. Gives a function that lets it start. */
async function reloadOnCover(page) {
  await page.evaluate(afterPendingWrites);

  let release;
  const held = new Promise((done) => (release = done));
  await page.route(/assets\/main-[\w-]+\.js/, (route) => held.then(() => route.continue()), { times: 1 });

  await page.reload();
  await expect(slider(page)).toHaveAttribute("aria-busy", "true");
  return release;
}

test("a long run shows its end before it has been read, and actions wait for the rest", async ({ page }) => {
  await openScenario(page, scenario);
  await run(page, "check passed");
  const whole = await textsOf(page);
  const address = page.url();
  const moments = Number(await slider(page).getAttribute("aria-valuemax"));

  let release = await reloadOnCover(page);
  await expect.poll(() => textsOf(page)).toEqual(whole);
  await expect(turns(page).getByRole("textbox")).toBeDisabled();
  await expectAccessible(page);

  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  release();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(slider(page)).toHaveAttribute("aria-valuenow", `${moments - 2}`);

  await turns(page).getByRole("textbox").fill("Go on.");
  await page.keyboard.press("Enter");
  await expect(turns(page).getByText("More.").first()).toBeVisible();
  await expect(status(page)).toContainText("check failed");
  await expect(page).toHaveURL(address);

  release = await reloadOnCover(page);
  await expect(status(page)).toContainText("check failed");
  await page.keyboard.press("Home");
  await button(page, "Close this run").click();
  await expect(status(page)).toHaveText("Ready");
  release();
  await expect(region(page, "Setup").getByLabel("Task")).toHaveValue("Do the task.");
  await expect(slider(page)).toBeHidden();

  await page.goBack();
  await expect(slider(page)).toHaveAttribute("aria-busy", "false");
  await expect(page).toHaveURL(address);
});
