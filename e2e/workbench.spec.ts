// The workbench: cases, prompts and checks, edited on one screen.

import { writeFileSync } from "node:fs";
import { loopglass } from "./support/cli";
import { connect, modelServer, says } from "./support/model";
import { button, downloaded, expectAccessible, importFile, open, openScenario, region } from "./support/page";
import { expect, test } from "./support/test";
import { caseRows, cellsOf, drop, openExperiment, prompt, table, totals } from "./support/workbench";

const CAPITALS = { Peru: "Lima", Norway: "Oslo", Chad: "N'Djamena" };
const CSV =
  "\uFEFFCapitals of the world\r\n\r\nCountry;Capital;Code\r\nPeru;Lima;051\r\nNorway;Oslo;047\r\nChad;N'Djamena;007\r\n";

const capitals = {
  scenarios: [{ task: "Capital of {{country}}?", tools: [], expect: { answerEquals: "{{capital}}" } }],
  cases: "capitals.csv",
  variants: [
    { name: "Plain", system: "Answer." },
    { name: "Other", system: "Reply." },
  ],
};

/** It is right about Peru, and about the rest only if it is told to be brief. */
async function capitalsServer() {
  const prompts = [];
  const { url } = await modelServer(({ messages: [system, user] }) => {
    const country = /of (\w+)/.exec(user.content)[1];
    prompts.push(system.content);
    return says(
      system.content.includes("brief") || country === "Peru" ? CAPITALS[country] : `It is ${CAPITALS[country]}.`,
    );
  });

  return { url, prompts };
}

async function runCapitals(page) {
  const server = await capitalsServer();
  await open(page, "weather");
  await connect(page, server.url);
  await openExperiment(page, capitals);
  await expect(page.getByRole("main")).toContainText("The cases are in capitals.csv.");

  await drop(page, "capitals.csv", CSV);
  await button(page, "Run 6").click();
  await expect(button(page, "Up to date")).toBeVisible();
  return server;
}

async function runExample(page) {
  await page.goto("./");
  await page.getByRole("link", { name: "Experiments" }).click();
  await expect(button(page, "Run 24")).toBeVisible();
  await page.keyboard.press("Control+Enter");
  await expect(button(page, "Up to date")).toBeVisible();
}

test("a dropped CSV, an edit that reruns one column, and an export that gives the same counts", async ({ page }) => {
  const { url, prompts } = await runCapitals(page);
  await expect(totals(page)).toContainText(["1 of 3", "1 of 3"]);
  await page.getByRole("searchbox").fill("capital of");
  await expect(button(page, "All 3")).toBeVisible();
  await expect(caseRows(page).last().getByRole("rowheader")).toContainText("N'Djamena · 007");

  await prompt(page, "B").fill("Be brief.");
  await expect(cellsOf(page, "Norway")).toHaveText([/^(?!.*earlier)/, /earlier/]);
  await expect(button(page, "Run 3 changed")).toBeEnabled();
  await page.keyboard.press("Control+Enter");
  await expect(totals(page)).toContainText(["1 of 3", /3 of 3.*fixes 2, breaks 0/]);
  expect(prompts.slice(6)).toEqual(["Be brief.", "Be brief.", "Be brief."]);

  await button(page, "Export").click();
  const path = test.info().outputPath("loopglass.experiment.yaml");
  writeFileSync(path, await downloaded(page, () => button(page, "Download the file").click()));
  const csv = await downloaded(page, () => button(page, "Download CSV").click());
  const [, , , ...flags] = (await page.getByText(/^loopglass experiment/).textContent()).split(" ");
  const { summary } = JSON.parse((await loopglass("experiment", path, ...flags, "--json")).stdout);

  expect(flags).toContain(url);
  expect(summary.variants.map(({ total }) => `${total.passed} of ${total.judged}`)).toEqual(["1 of 3", "3 of 3"]);
  expect(String(csv)).toContain("It is Oslo.");
});

test("an earlier prompt comes back with its results, and a new check calls no model @extended", async ({ page }) => {
  const { prompts } = await runCapitals(page);
  await prompt(page, "B").fill("Be brief.");
  await page.keyboard.press("Control+Enter");
  await expect(totals(page).last()).toContainText("3 of 3");

  await button(page, "Earlier prompts for B").click();
  await page.getByRole("listitem").filter({ hasText: "Reply." }).getByRole("button", { name: "Bring back" }).click();
  await expect(prompt(page, "B")).toHaveValue("Reply.");
  await expect(totals(page).last()).toContainText("1 of 3");
  await expect(button(page, "Up to date")).toBeVisible();

  await button(page, "Tools and checks").click();
  await page.getByRole("dialog").getByRole("textbox").first().fill("It is {{capital}}.");
  await expectAccessible(page);
  await button(page, "Done").click();
  await button(page, "Run 6 changed").click();
  await expect(totals(page)).toContainText(["2 of 3", "2 of 3"]);
  expect(prompts).toHaveLength(9);
});

test("earlier results stay with a variant that is renamed, and never go to a new one of its name @extended", async ({
  page,
}) => {
  await runExample(page);
  await button(page, "Add a variant").click();
  await prompt(page, "C").fill("Third.");
  await page.getByLabel("Name of B").fill("Renamed");
  await prompt(page, "B").fill("Edited.");
  await expect(cellsOf(page, "Iceland").nth(1)).toContainText("earlier");
  await totals(page).first().click();
  await expect(page.getByRole("dialog")).toContainText("The figures for B are from before an edit.");
  await page.keyboard.press("Escape");
  await button(page, "Run 24 changed").click();
  await expect(button(page, "Up to date")).toBeVisible();

  await button(page, "Settings of C").click();
  await button(page, "Remove").click();
  await button(page, "Add a variant").click();
  await expect(totals(page).last()).toHaveText("Not run yet");
});

test("a new experiment takes its task from a table, and its first prompt comes back with its results @extended", async ({
  page,
}) => {
  const { url } = await modelServer(() => says("Hello."));
  await open(page, "weather");
  await connect(page, url);
  await page.getByRole("link", { name: "Experiments" }).click();
  await button(page, "All experiments").click();
  await button(page, "New experiment").click();
  await expect(caseRows(page)).toHaveText([/An empty case/]);

  await drop(page, "tickets.csv", "Ticket,__expected\nHi there,contains: Hello\n");
  await expect(page.getByRole("textbox", { name: "Task" })).toHaveValue("{{Ticket}}");
  await expect(page.getByRole("main")).toContainText("0 tools · checks by case");
  await button(page, "Run 1").click();
  await expect(totals(page)).toContainText(["1 of 1"]);

  await prompt(page, "A").fill("Another.");
  await button(page, "Earlier prompts for A").click();
  await button(page, "Bring back").click();
  await expect(button(page, "Up to date")).toBeVisible();
});

test("removals are undone one by one and keep what was typed since, and the focus stays in its row @extended", async ({
  page,
}) => {
  await runExample(page);
  for (const number of [3, 2]) {
    await button(page, `Edit case ${number}`).click();
    await button(page, `Remove case ${number}`).click();
    await expect(button(page, "Undo")).toBeFocused();
  }
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(totals(page)).toContainText(["3 of 12", "11 of 12"]);

  await button(page, "File or paste…").click();
  await button(page, "Remove the column tier").click();
  await button(page, "Edit case 1").click();
  await table(page).getByLabel("message").fill("Typed since.");
  await page.keyboard.press("Escape");
  await expect(button(page, "Edit case 1")).toBeFocused();

  await button(page, "Undo").click();
  await expect(caseRows(page).first()).toContainText(/Typed since\..*gold/);
});

test("an experiment whose scenario was deleted cannot be run @extended", async ({ page }) => {
  await openScenario(page, { tools: [], script: [{ say: "No." }], expect: { answerContains: "Yes" } });
  await button(page, "Try on many cases").click();
  await expect(button(page, "Run 1")).toBeEnabled();

  await page.goBack();
  await button(region(page, "Setup"), "Delete").click();
  await button(page.getByRole("dialog"), "Delete").click();
  await page.getByRole("link", { name: "Experiments" }).click();
  await expect(page.getByRole("alert")).toContainText("has been deleted");
  await expect(button(page, "Run 1")).toBeDisabled();
});

test("a missing column is named before anything runs, and the earlier cases can be had back @extended", async ({
  page,
}) => {
  const { prompts } = await runCapitals(page);
  await drop(page, "short.jsonl", '{"country":"Peru"}\n');
  await button(page, "Run 2").click();

  await expect(page.getByRole("alert")).toContainText("capital");
  await button(page, "Undo").click();
  await expect(totals(page)).toContainText(["1 of 3", "1 of 3"]);
  await expect(page.getByRole("alert")).toBeHidden();
  expect(prompts).toHaveLength(6);
});

test("the first visit has an example that runs with no key, and its rows can be narrowed", async ({ page }) => {
  await runExample(page);
  await expect(totals(page)).toContainText(["3 of 12", /11 of 12.*better: fixes 9, breaks 1/]);
  await expect(cellsOf(page, "A-104")).toContainText([/no calls.*The order was not looked up/, /get_order.*courier/]);
  await expectAccessible(page);

  await button(page, "Differ 10").click();
  await page.getByRole("searchbox").fill("order number");
  await expect(caseRows(page)).toHaveText([/Iceland/]);

  await cellsOf(page, "Iceland").last().getByRole("link", { name: "Compare with A" }).click();
  await expect(page.getByRole("main")).toContainText("Look the order up");
  await page.goBack();
  await expect(caseRows(page)).toHaveText([/Iceland/]);

  await cellsOf(page, "Iceland").last().getByRole("link", { name: "Open the run" }).click();
  await expect(region(page, "Turns and tool calls")).toContainText("Could you give me your order number first?");
  await page.getByRole("link", { name: "Experiments" }).click();

  await prompt(page, "B").press("Control+End");
  await page.keyboard.insertText(" If there is no order number, just answer.");
  await page.keyboard.press("Control+Enter");
  await expect(totals(page).last()).toContainText(/12 of 12.*fixes 9, breaks 0/);
});

test("cases are pasted, edited in place, added and removed, and a reload loses nothing @extended", async ({ page }) => {
  await runExample(page);
  await button(page, "Edit case 2").click();
  await table(page).getByLabel("message").fill("Are you open?");
  await table(page).getByLabel("mentions").fill("9");
  await page.keyboard.press("Control+Enter");
  await expect(totals(page)).toContainText(["3 of 12", "12 of 12"]);

  await button(page, "Remove case 2").click();
  await expect(totals(page)).toContainText(["2 of 11", "11 of 11"]);
  await button(page, "Undo").click();
  await button(page, "Add a case").click();
  await page.keyboard.insertText("Helmets?");
  await prompt(page, "A").fill("Typed, and never run.");
  await expect(button(page, "Run 14 changed")).toBeEnabled();

  await page.reload();
  await expect(prompt(page, "A")).toHaveValue("Typed, and never run.");
  await expect(page.getByRole("columnheader", { name: "Cases" })).toContainText("13 rows");

  await button(page, "File or paste…").click();
  await page.getByLabel("Or paste rows").fill("message\tmentions\nAre you open?\t9\n");
  await button(page, "Use these rows").click();
  await expect(caseRows(page)).toHaveText([/Are you open/]);
});

test("an experiment runs a scenario as the Playground has it @extended", async ({ page }) => {
  await open(page, "greeting");
  await region(page, "Setup").getByLabel("Task").fill("Say hello to the ferry.");
  await button(page, "Try on many cases").click();
  await expect(caseRows(page)).toHaveText([/Say hello to the ferry/]);

  await page.goBack();
  await region(page, "Setup").getByLabel("System prompt", { exact: true }).fill("Edited since.");
  await page.getByRole("link", { name: "Experiments" }).click();
  await expect(prompt(page, "A")).toHaveValue("Edited since.");

  await button(page, "Run 1").click();
  await expect(totals(page)).toContainText(["1 of 1"]);
  await expect(totals(page)).not.toContainText(["%"]);
});

test("a table given to Import elsewhere starts an experiment, and a JSON answer is laid out @extended", async ({
  page,
}) => {
  const { url } = await modelServer(() => says('{"intent":"refund","n":1}'));
  await open(page, "weather");
  await connect(page, url);
  await importFile(page, "tickets.csv", "ticket,__expected\nMy money back!,is-json\n");
  await button(page, "Run 1").click();

  await expect(totals(page)).toContainText(["1 of 1"]);
  expect(await cellsOf(page, "My money back!").getByText("intent").textContent()).toBe(
    '{\n  "intent": "refund",\n  "n": 1\n}',
  );
});

test("a judge's reason is in the cell, and its request opens from there @extended", async ({ page }) => {
  const scenario = {
    task: "Where is it?",
    tools: [],
    script: [{ say: "By Friday." }],
    replies: { judge: [{ say: '{"pass":false,"reason":"It promises a date."}' }] },
    expect: { rubric: "It promises no date." },
  };
  await open(page, "weather");
  await openExperiment(page, { scenarios: [scenario], variants: [{ name: "Only" }] });
  await button(page, "Run 1").click();

  await expect(cellsOf(page, "Where is it?")).toContainText(["Judge: It promises a date."]);
  await cellsOf(page, "Where is it?").getByRole("button").click();
  await page.getByRole("dialog").getByRole("button", { name: /judge/i }).click();
  await expect(page.getByRole("dialog").last()).toContainText(/Where is it\?[^]*"By Friday\."/);
  await expectAccessible(page);
});
