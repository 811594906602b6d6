// Keeping, forking, comparing, sharing and importing runs.

import { writeFileSync } from "node:fs";
import { loopglass } from "./support/cli";
import {
  button,
  downloaded,
  expectAccessible,
  launch,
  open,
  region,
  run,
  runButton,
  status,
  tab,
  turns,
  type,
} from "./support/page";
import { expect, test } from "./support/test";

const fork = (page, action) => launch(page, action, /Finished|Failed/);

test("a page that is closed in mid-run comes back paused, and resumes to the same outcome", async ({
  page,
  context,
}) => {
  await open(page, "cart-total", "2×");
  await runButton(page).click();
  await expect(turns(page)).toContainText("Model 4");
  const url = page.url();
  await page.close();

  const again = await context.newPage();
  await again.goto(url);
  await expect(status(again)).toHaveText("Paused");
  await again.getByLabel("Speed").selectOption({ label: "Instant" });
  await button(again, "Resume").click();
  await expect(turns(again)).toContainText("All six tests pass.");
  await expect(region(again, "Timeline")).toContainText("Steps 9/12 · Calls 8/24");
});

test("a second tab watches a run and cannot act on it, until the first lets go", async ({ page, context }) => {
  await open(page, "approval");
  await run(page, "Waiting");

  const second = await context.newPage();
  await second.goto(page.url());
  await expect(turns(second)).toContainText("Another tab is running this.");
  await expect(button(second, "Approve")).toHaveCount(0);

  await button(page, "Approve").click();
  await expect(turns(second)).toContainText("Nothing imports notes.txt.");
  await page.close();
  await button(second, "Deny").click();
  await expect(status(second)).toContainText("Finished");
});

test("with storage full, the run goes on, says so, and can be downloaded @extended", async ({
  page,
  context,
  baseURL,
}) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL).origin, quotaSize: 1 });
  await open(page, "greeting");
  await run(page);

  await expect(page.getByRole("alert")).toContainText("storage is full");
  await button(page, "Download").click();
  expect(String(await downloaded(page, () => button(page.getByRole("dialog"), "Download").click()))).toContain(
    "run.stopped",
  );
});

test("a reply, its arguments, a result, a prompt and a source each fork, and the original stays as it was", async ({
  page,
}) => {
  await open(page, "weather");
  await run(page);
  const dialog = page.getByRole("dialog");
  const select = (name) => button(turns(page), name).click();
  const lastRequest = async () => {
    await select("Model 3");
    await tab(page, "Request");
    return region(page, "Context");
  };

  await select("Model 2");
  await button(page, "Edit and fork").click();
  await dialog.getByLabel("Reply text").fill("Trying 100.");
  await dialog.getByLabel("celsius").fill("100");
  await fork(page, () => button(dialog, "Fork").click());
  await expect(turns(page)).toContainText("The script does not react to your change");
  await expect(await lastRequest()).toContainText("212");

  await page.getByRole("link", { name: "Compare with the original" }).click();
  await expect(page.getByRole("list", { name: "Turns" }).getByRole("button", { expanded: true })).toContainText(
    "Turn 2",
  );
  await expect(page.getByRole("main")).toContainText("Trying 100.");
  await expectAccessible(page);
  await page.goBack();

  await select("Model 2");
  await button(page, "Edit result and fork").click();
  await dialog.getByLabel("Result", { exact: true }).fill("boiling");
  await fork(page, () => button(dialog, "Fork").click());
  await expect(await lastRequest()).toContainText("boiling");

  await page.getByLabel("System prompt").fill("Be brief.");
  await fork(page, () => button(page, "Fork at the cursor").click());
  await expect(await lastRequest()).toContainText("Be brief.");

  await tab(page, "Context");
  await fork(page, () => page.getByLabel("Include Result: to_fahrenheit").click());
  await expect(region(page, "Context")).toContainText("switched off");

  await page.getByRole("link", { name: "Runs" }).click();
  await expect(page.getByRole("listitem")).toHaveCount(5);
  await page.getByRole("listitem").first().getByRole("link").click();
  await expect(await lastRequest()).not.toContainText(/boiling|Be brief|212/);
});

test("a file edited in the past forks the run, and a fork can go on with another model @extended", async ({ page }) => {
  await open(page, "suite%2Fpages");
  await run(page);
  await button(turns(page), "Task").click();
  await tab(page, "Files");
  await button(page, "pages.js").click();
  await type(page.getByRole("textbox", { name: "pages.js" }), "export const pageCount = () => 7;");

  await fork(page, () => button(page, "Save and fork").click());
  await expect(status(page)).toContainText("the script ran out");
  await button(page, "Play the model").last().click();
  await expect(page.getByRole("form", { name: "You are the model" })).toBeVisible();
});

test("runs are searched, replayed, renamed and deleted @extended", async ({ page }) => {
  await open(page, "weather");
  await run(page);
  await button(page, "Search").click();
  await page.getByLabel("Search the run").fill("showers");
  await button(page, "Next match").click();
  await expect(turns(page).locator("[aria-current]")).toContainText("Model 1");

  await button(page, "Replay").click();
  await expect(turns(page).locator("[aria-current]")).toContainText("Finished");

  await page.getByRole("link", { name: "Runs" }).click();
  await button(page, "Rename Weather assistant").click();
  await page.getByLabel("Title").fill("天气");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.getByLabel("Search runs").fill("天气");
  await expectAccessible(page);
  await button(page, "Delete 天气").click();
  await button(page, "Delete").click();
  await expect(page.getByRole("main")).toContainText("No runs yet");
});

test("a link with Chinese text opens in a fresh profile at the same cursor, with its secret hidden", async ({
  page,
  browser,
}) => {
  await open(page, "weather");
  await page.getByLabel("Task").fill("北京比巴黎暖和吗？ sk-abcdefghijklmnopqrstuvwx");
  await run(page);
  await button(turns(page), "Model 2").click();
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("works only on your own computer");
  await expectAccessible(page);
  const link = await page.getByLabel("Link", { exact: true }).inputValue();

  const fresh = await browser.newPage();
  await fresh.goto(link.slice(0, -20));
  await expect(fresh.getByRole("alert")).toContainText("The link is incomplete or damaged.");
  await fresh.goto(link);
  await expect(turns(fresh).locator("[aria-current]")).toContainText("Model 2");
  await expect(turns(fresh)).toContainText("北京比巴黎暖和吗？ REDACTED_1");
  await fresh.close();
});

test("run files go both ways between the page and the command line, and one step back undoes an import @extended", async ({
  page,
}, info) => {
  await open(page, "cart-total");
  await run(page);
  await button(page, "Share").click();
  const text = String(await downloaded(page, () => button(page, "Download").click()));
  await page.keyboard.press("Escape");

  writeFileSync(info.outputPath("page.json"), text);
  expect((await loopglass("replay", info.outputPath("page.json"))).code).toBe(0);

  writeFileSync(info.outputPath("edited.json"), text.replace("A coupon is", "A voucher is"));
  expect(await loopglass("replay", info.outputPath("edited.json"))).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/differs at event 2[^]*coupon[^]*voucher/),
  });

  await loopglass("run", "approval", "--out", info.outputPath("cli.json"));
  await open(page, "greeting");
  await button(page, "Import").click();
  await page.locator("input[type=file]").first().setInputFiles(info.outputPath("edited.json"));
  await expect(page.getByRole("alert")).toContainText("has been edited");
  await page.locator("input[type=file]").first().setInputFiles(info.outputPath("cli.json"));
  await expect(page).toHaveURL(/playground\/run\?run=/);

  await page.goBack();
  await expect(page).toHaveURL(/playground\/greeting$/);
  await expect(button(turns(page), "Model 1")).toBeHidden();
  await page.goForward();
  await button(turns(page), "Model 4").click();
  await tab(page, "Files");
  await expect(page.getByLabel("Export")).toContainText("Changes since the run began, as a patch");

  // A fork replays the whole prefix through the page's own loop.
  await button(page, "Edit and fork").click();
  await fork(page, () => button(page, "Ask again from here").click());
});

const lookup = (id) => ({
  role: "assistant",
  content: null,
  tool_calls: [{ id, type: "function", function: { name: "lookup", arguments: '{"order":7}' } }],
});
const transcript = [
  { role: "user", content: "Where is order 7?" },
  ...["a", "b", "c"].flatMap((id) => [lookup(id), { role: "tool", tool_call_id: id, content: "Not found." }]),
  { role: "assistant", content: "I give up." },
];

test("a dropped transcript goes from its finding, through a fork, to a scenario that check passes", async ({
  page,
}, info) => {
  await open(page, "greeting");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "chat.log"));
    return transfer;
  }, JSON.stringify(transcript));
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });

  await expect(turns(page)).toContainText("The source lacks: timings, tool schemas, the system prompt, token counts.");
  await button(page, "1 finding").click();
  await page.getByRole("button", { name: /lookup was called 3 times/ }).click();
  await expect(turns(page).locator("[aria-current]")).toContainText("Model 3");

  await button(page, "Edit and fork").click();
  await page.getByRole("dialog").getByLabel("Arguments").fill('{"order": "ORD-7"}');
  await button(page, "Fork").click();
  await page
    .getByRole("form", { name: /Nothing was recorded/ })
    .getByRole("textbox")
    .fill("Shipped.");
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("Finished");

  await button(page, "Share").click();
  await page.getByLabel("What to share").selectOption("scenario");
  await expect(button(page, "Save as scenario")).toBeVisible();
  writeFileSync(info.outputPath("regression.yaml"), await downloaded(page, () => button(page, "Download").click()));
  expect(await loopglass("check", info.outputPath("regression.yaml"))).toMatchObject({ code: 0 });
});
