// Running an experiment on the page: through reloads, edits and a second tab.

import { lockedServer } from "./support/locked-server";
import { connect, modelServer, says } from "./support/model";
import { button, expectAccessible, open, region } from "./support/page";
import { expect, test } from "./support/test";
import { caseRows, cellsOf, openExperiment, progress, prompt, table, totals } from "./support/workbench";

const experiment = {
  scenarios: [{ title: "Arithmetic", task: "What is {{n}} × 0 + 42?", tools: [], expect: { answerContains: "42" } }],
  cases: Array.from({ length: 10 }, (_, n) => ({ n })),
  variants: [
    { name: "Terse", system: "Guess." },
    { name: "Careful", system: "Work carefully." },
  ],
  concurrency: 1,
};

const answerTo = ({ messages }) => says(messages[0].content.includes("carefully") ? "42" : "41");

/** A server that holds its nth request until it is let go. */
async function holdingServer(nth, serve = modelServer) {
  let letGo;
  const held = new Promise((resolve) => (letGo = resolve));
  const server = {
    asked: 0,
    letGo,
    ...(await serve(async (request) => {
      if (++server.asked === nth) await held;
      return answerTo(request);
    })),
  };

  return server;
}

async function startOn(page, url, options = {}) {
  await open(page, "weather");
  await connect(page, url, options);
  await openExperiment(page, experiment);
  await button(page, "Run 20").click();
}

test("an experiment survives a reload, repeats no finished run, and finds the better prompt", async ({ page }) => {
  let asked = 0;
  const { url } = await modelServer(async (request) => {
    if (++asked === 9) await new Promise(() => {});
    if (asked === 15) throw new Error("The server had a bad moment.");
    return answerTo(request);
  });

  await startOn(page, url);
  await expect(progress(page)).toContainText("8 of 20 runs");
  await expect.poll(() => asked).toBe(9);

  await page.reload();
  await button(page, "Resume").click();
  await button(page, "Retry 1 run").click();

  await expect(totals(page)).toContainText(["0 of 10", /10 of 10.*better: fixes 10, breaks 0/]);
  await expect(progress(page)).toContainText("20 of 20 runs");
  expect(asked).toBe(22);
  await expectAccessible(page);

  await totals(page).first().click();
  await expect(region(page, "Why runs failed")).toContainText("10 ×");
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await cellsOf(page, "What is 0").first().getByRole("button").click();
  await button(page, "Pick to compare with any other").click();
  await page.keyboard.press("Escape");
  await cellsOf(page, "What is 1").last().getByRole("button").click();
  await button(page, "Compare with the picked run").click();
  await expect(page).toHaveURL(/runs\/compare/);
  await expect(page.getByRole("main")).toContainText("Work carefully.");
});

test("after a reload, Resume asks for the key, and stops at the first one that is refused @extended", async ({
  page,
}) => {
  const server = await holdingServer(5, (respond) => lockedServer("right", respond));
  await startOn(page, server.url, { key: "right" });
  await expect.poll(() => server.asked).toBe(5);
  await page.reload();
  await button(page, "Resume").click();

  const key = page.getByRole("dialog").getByLabel("API key");
  await key.fill("wrong");
  await key.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("No such key.");
  expect(server.refused).toHaveLength(1);

  await key.fill("right");
  await key.press("Enter");
  await expect(totals(page)).toContainText(["0 of 10", "10 of 10"]);
  expect([server.asked, server.refused.length]).toEqual([21, 1]);
});

test("another temperature's results are shown as earlier, and are not merged @extended", async ({ page }) => {
  const server = await holdingServer(9);
  await startOn(page, server.url);
  await expect.poll(() => server.asked).toBe(9);
  await button(page, "Cancel").click();
  await expect(button(page, "Resume")).toBeEnabled();

  await button(page, "Settings of B").click();
  await page.getByLabel("Temperature").fill("0.7");
  await button(page, "Done").click();
  await expect(page.getByRole("list", { name: "How it differs" })).toHaveText([
    "temperature not set",
    "temperature 0.7",
  ]);
  await expect(page.getByRole("columnheader", { name: "B · Careful" })).toContainText("edited since its run");

  await button(page, "Run 16 changed").click();
  await expect(button(page, "Up to date")).toBeVisible();
  expect(server.asked).toBe(9 + 16);
});

test("a second tab shows it running, takes its results and edits, and can pause it @extended", async ({
  page,
  context,
}) => {
  const server = await holdingServer(5);
  await startOn(page, server.url);
  await expect.poll(() => server.asked).toBe(5);

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(button(other, "Running…")).toBeDisabled();
  await expect(progress(other)).toContainText("4 of 20 runs");

  await button(other, "Pause").click();
  await other.getByLabel("Title").fill("Named elsewhere");
  await expect(page.getByLabel("Title")).toHaveValue("Named elsewhere");
  server.letGo();

  for (const tab of [page, other]) {
    await expect(button(tab, "Resume")).toBeEnabled();
    await expect(progress(tab)).toContainText("5 of 20 runs");
  }
});

test("an edit in mid-run reaches no run until Ctrl+Enter, and then only the new prompt counts", async ({ page }) => {
  const server = await holdingServer(6);
  await startOn(page, server.url);
  await expect.poll(() => server.asked).toBe(6);

  await prompt(page, "B").fill("Hurry.");
  await page.keyboard.press("Control+Enter");
  server.letGo();

  await expect(button(page, "Up to date")).toBeVisible();
  await expect(totals(page)).toContainText(["0 of 10", "0 of 10"]);
  expect(server.asked).toBe(6 + 7 + 10);
});

test("Cancel also drops the runs that wait behind an edit @extended", async ({ page }) => {
  const server = await holdingServer(6);
  await startOn(page, server.url);
  await expect.poll(() => server.asked).toBe(6);

  await prompt(page, "B").fill("Hurry.");
  await page.keyboard.press("Control+Enter");
  await button(page, "Cancel").click();

  await expect(button(page, "Run 17 changed")).toBeEnabled();
  expect(server.asked).toBe(6);
});

test("a variant that is run afresh counts none of its old results, even after a reload @extended", async ({ page }) => {
  const server = await holdingServer(24);
  await startOn(page, server.url);
  await expect(button(page, "Up to date")).toBeVisible();

  await button(page, "Settings of B").click();
  await button(page, "Run it afresh").click();
  await expect.poll(() => server.asked).toBe(24);
  await page.reload();
  await expect(totals(page)).toContainText(["0 of 10", "3 of 3"]);

  await button(page, "Resume").click();
  await expect(totals(page)).toContainText(["0 of 10", "10 of 10"]);
  expect(server.asked).toBe(24 + 7);
});

test("a cell names the setting that a server refused @extended", async ({ page }) => {
  const { url } = await modelServer(() => Promise.reject(new Error("This model takes no temperature.")));
  await open(page, "weather");
  await connect(page, url);
  await openExperiment(page, { ...experiment, cases: [{ n: 1 }], variants: [{ name: "Hot", temperature: 2 }] });
  await button(page, "Run 1").click();
  await expect(cellsOf(page, "What is 1")).toContainText([/refused this variant.s setting temperature/]);
});

test("what the first release stored opens whole: its results, and its unfinished form @extended", async ({ page }) => {
  const plan = { scenarios: ["weather", "greeting"], variants: [{ name: "Old" }], repeats: 1, concurrency: 2 };
  const spent = { steps: 1, tokens: 5, estimated: false, ms: 1 };
  const cause = { code: "unexpected", params: { reason: "It rained." }, message: "It rained." };

  await page.goto("./#/experiments");
  await expect(table(page)).toBeVisible();
  await page.evaluate(
    async ([plan, trials]) => {
      const database: IDBDatabase = await new Promise((resolve) => {
        indexedDB.open("loopglass", 1).onsuccess = ({ target }) => resolve(target.result);
      });
      const transaction = database.transaction(["experiments", "trials"], "readwrite");
      transaction
        .objectStore("experiments")
        .put({ id: "old", date: "2026-01-01", experiment: plan, model: "m" }, "old");
      for (const trial of trials) transaction.objectStore("trials").put(trial, ["old", trial.index]);
      await new Promise((resolve) => (transaction.oncomplete = resolve));

      const state = { experiment: { ...plan, title: "Half made" } };
      localStorage.setItem("loopglass.experiment", JSON.stringify({ state, version: 0 }));
    },
    [
      plan,
      [
        { index: 0, outcome: "failed", cause, ...spent },
        { index: 1, outcome: "passed", ...spent },
      ],
    ],
  );

  await page.goto("./#/experiments/old");
  await button(page, "Add a variant").click();
  await expect(totals(page)).toHaveCount(2);
  await page.reload();
  await expect(totals(page)).toContainText(["1 of 2", "Not run yet"]);
  await expect(caseRows(page)).toContainText([/failed.*It rained/, /passed/]);

  await page.goto("./#/experiments/new");
  await expect(page.getByLabel("Title")).toHaveValue("Half made");
});

test("the loops example needs no key, and says what a script cannot show", async ({ page }) => {
  await page.goto("./#/experiments");
  await button(page, "All experiments").click();
  await page.getByRole("link", { name: /different loops and budgets/ }).click();
  await button(page, "Run 24").click();

  await expect(button(page, "Up to date")).toBeVisible({ timeout: 40_000 });
  await expect(page.getByRole("main")).toContainText("prompt variants cannot change its replies");
  await totals(page).first().click();
  await expect(page.getByRole("dialog")).toContainText("within the noise");
});

test("deleting an example also forgets a check that was left unfinished in it @extended", async ({ page }) => {
  const unfinished = page.getByRole("textbox", { name: "The answer is exactly" });
  await page.goto("./#/experiments");
  await prompt(page, "B").fill("Mine.");
  await button(page, "Tools and checks").click();
  await button(page, "Add a check").click();
  await button(page, "The answer is exactly").click();
  await expect(unfinished).toBeVisible();
  await button(page, "Done").click();

  await button(page, "All experiments").click();
  await button(page, "Delete this one").click();
  await button(page, "Delete").click();
  await expect(prompt(page, "B")).toHaveValue(/Look the order up/);
  await button(page, "Tools and checks").click();
  await expect(button(page, "Add a check")).toBeVisible();
  await expect(unfinished).toBeHidden();
});
