// Several saved connections: keeping them, and giving the agent, the planner and the judge one each.

import { modelDialog } from "./support/browser-model";
import { fillConnection, modelServer, says } from "./support/model";
import { button, expectAccessible, open, openScenario, region, run, status, turns } from "./support/page";
import { expect, test } from "./support/test";
import { tinyModel } from "./support/tiny-model";

const PLAN = JSON.stringify({ goal: "Greet", steps: [{ id: "greet", title: "Say hello", dependsOn: [] }] });
const PLANNED = { loop: "plan-execute", tools: [] };

const dialogOf = (page) => page.getByRole("dialog", { name: "Connect a model" });
const picker = (page, name) => region(page, "Setup").getByRole("combobox", { name, exact: true });
const shown = (page, name) => picker(page, name).getByRole("option", { selected: true });
const saved = (page) => page.getByRole("group", { name: "Saved connections" }).getByRole("button");
const stored = (page) => page.evaluate(() => JSON.stringify(localStorage));
const keysSentTo = ({ requests }) => [
  ...new Set(requests.filter(({ method }) => method !== "OPTIONS").map(({ headers }) => headers.authorization)),
];

async function describe(page, { name, url, model = "small", key = "" }) {
  const dialog = dialogOf(page);
  await dialog.getByLabel("Address").fill(url);
  await dialog.getByLabel("API key").fill(key);
  await dialog.getByLabel("Model", { exact: true }).fill(model);
  await dialog.getByLabel("Name", { exact: true }).fill(name);
}

async function addFor(page, seat, connection) {
  await picker(page, seat).selectOption({ label: "Add a connection…" });
  await describe(page, connection);
  await button(page, "Use this model").click();
  await expect(dialogOf(page)).toBeHidden();
}

test("the planner and the agent use different servers, and each sees only its own key", async ({ page }) => {
  const planner = await modelServer(() => says(PLAN));
  const agent = await modelServer(() => says("Hello from the agent."));
  await openScenario(page, PLANNED);

  await addFor(page, "Planner", { name: "hosted", url: planner.url, model: "large", key: "planner-key" });
  await expect(shown(page, "Planner")).toHaveText("hosted · large");
  await expect(shown(page, "Model")).toHaveText("Scripted");

  await button(page, "Connect a model").click();
  await describe(page, { name: "local", url: agent.url, key: "agent-key" });
  await expectAccessible(page);
  await button(page, "Use this model").click();
  await run(page);

  await expect(region(page, "Plan")).toContainText("Say hello");
  await expect(turns(page)).toContainText("Hello from the agent.");
  expect(planner.requests.filter(({ method }) => method === "POST")).toHaveLength(1);
  expect([keysSentTo(planner), keysSentTo(agent)]).toEqual([["Bearer planner-key"], ["Bearer agent-key"]]);
  expect(await stored(page)).not.toMatch(/planner-key|agent-key/);

  await page.reload();
  await expect(shown(page, "Model")).toHaveText("local · small");
  await expect(shown(page, "Planner")).toHaveText("hosted · large");

  await region(page, "Setup").getByLabel("Loop").selectOption("function-calling");
  await expect(picker(page, "Planner")).toBeHidden();
});

test("a chosen judge grades a scripted run, and shows in Setup where there is a rubric @extended", async ({ page }) => {
  const asked = [];
  const judge = await modelServer((body) => {
    asked.push(JSON.stringify(body.messages));
    return says('{ "pass": false, "reason": "It is curt." }');
  });
  await openScenario(page, { script: [{ say: "No." }], expect: { rubric: "It is polite." } });

  await region(page, "Setup")
    .getByRole("button", { name: /^Checks/ })
    .click();
  await page.getByLabel("Judge and simulated user").selectOption({ label: "Add a connection…" });
  await describe(page, { name: "hosted", url: judge.url, key: "judge-key" });
  await button(page, "Use this model").click();
  await expect(dialogOf(page)).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(shown(page, "Judge and simulated user")).toHaveText("hosted · small");
  await expect(turns(page)).toContainText("Run sends the task to your model.");

  await run(page, /check/i);
  await expect(turns(page)).toContainText("It is curt.");
  expect(asked).toEqual([expect.stringContaining("It is polite.")]);
  expect(keysSentTo(judge)).toEqual(["Bearer judge-key"]);
});

test("connections are named, edited apart, renamed, chosen in Setup and deleted @extended", async ({ page }) => {
  const first = await modelServer(() => says("From the first."));
  const second = await modelServer(() => says("From the second."));
  await open(page, "greeting");
  const dialog = await fillConnection(page, first.url);
  const name = dialog.getByLabel("Name", { exact: true });
  await name.fill("first");
  await button(page, "Save").click();
  await expect(dialog.getByRole("status")).toHaveText("Saved as first.");

  await button(page, "Add a connection").click();
  await describe(page, { name: "", url: second.url });
  for (const [text, fault] of [
    ["my server", /digits, _ and -/],
    ["scripted", /built-in model/],
    ["FIRST", /“first” is already saved/],
  ] as const) {
    await name.fill(text);
    await expect(dialog.getByRole("alert")).toHaveText(fault);
    await expect(button(page, "Save")).toBeDisabled();
    await expect(button(page, "Use this model")).toBeDisabled();
  }

  await name.fill("second");
  await saved(page).first().click();
  await expect(dialog.getByLabel("Address")).toHaveValue(first.url);
  await name.fill("renamed");
  await button(page, "Save").click();
  await button(page, "Add a connection").click();
  await expect(dialog.getByLabel("Address")).toHaveValue(second.url);
  await button(page, "Use this model").click();

  await run(page);
  await expect(turns(page)).toContainText("From the second.");
  await picker(page, "Model").selectOption({ label: "renamed · scripted" });
  await run(page);
  await expect(turns(page)).toContainText("From the first.");

  await button(page, "Change the connection").click();
  await saved(page).filter({ hasText: "second" }).click();
  await button(page, "Delete second").click();
  await button(page.getByRole("dialog", { name: "Delete second" }), "Delete").click();
  await expect(saved(page)).toHaveText([/^renamed/, "Add a connection"]);
});

test("a planner that a second tab deletes fails the run by name, and can be set up again @extended", async ({
  page,
  context,
}) => {
  const planner = await modelServer(() => says(PLAN));
  await openScenario(page, { ...PLANNED, lanes: { greet: [{ say: "Hello." }] }, script: [{ say: "Done." }] });
  const other = await context.newPage();
  await other.goto(page.url());

  await addFor(page, "Planner", { name: "hosted", url: `${planner.url}?key=sesame` });
  await addFor(other, "Planner", { name: "local", url: planner.url });
  await expect(picker(page, "Planner").getByRole("option", { name: "local · small" })).toBeAttached();
  await expect(shown(page, "Planner")).toHaveText("hosted · small");
  expect(await stored(page)).not.toContain("sesame");

  await button(other, "Connect a model").click();
  await saved(other).filter({ hasText: "hosted" }).click();
  await button(other, "Delete hosted").click();
  await button(other.getByRole("dialog", { name: "Delete hosted" }), "Delete").click();

  await expect(shown(page, "Planner")).toHaveText("hosted (missing)");
  await run(page, /error/i);
  await expect(turns(page)).toContainText('The connection "hosted" was chosen for this');
  await expectAccessible(page);

  await button(page, "Set up hosted").click();
  await expect(dialogOf(page).getByLabel("Name", { exact: true })).toHaveValue("hosted");
  await describe(page, { name: "hosted", url: planner.url });
  await button(page, "Use this model").click();
  await run(page);
});

test("a run asks before it goes on with a server that was chosen for something else @extended", async ({ page }) => {
  const planner = await modelServer(() => says(PLAN));
  await open(page, "release-notes");
  await button(region(page, "Timeline"), "Step").click();
  await expect(status(page)).toHaveText("Paused");
  const paused = page.url();

  await open(page, "failing-step");
  await addFor(page, "Planner", { name: "hosted", url: planner.url, model: "large" });
  await page.goto(paused);
  await page.reload();
  await button(region(page, "Timeline"), "Resume").click();

  const question = page.getByRole("dialog", { name: "Call another model?" });
  await expect(question).toContainText(`large (${new URL(planner.url).origin})`);
  await button(question, "Cancel").click();
  await expect(status(page)).toHaveText("Paused");
  expect(planner.requests.filter(({ method }) => method === "POST")).toEqual([]);

  await button(region(page, "Timeline"), "Resume").click();
  await button(question, "Go on").click();
  await expect(status(page)).not.toHaveText("Paused");
});

test("a model that is brought into the browser for a seat leaves Setup's model as it was @extended", async ({
  page,
}) => {
  await openScenario(page, PLANNED);
  await picker(page, "Planner").selectOption({ label: "In this browser" });
  await modelDialog(page)
    .locator("input[type=file]")
    .setInputFiles({ name: "tiny.gguf", mimeType: "application/octet-stream", buffer: Buffer.from(tinyModel({})) });

  await expect(modelDialog(page)).toBeHidden({ timeout: 40_000 });
  await expect(shown(page, "Planner")).toHaveText(/In this browser \(tiny/);
  await expect(shown(page, "Model")).toHaveText("Scripted");
});
