// Tuning a prompt in the Playground: a large editor, Ctrl+Enter, variables, rules and the run before.

import {
  button,
  call,
  expectAccessible,
  launch,
  open,
  openScenario,
  region,
  run,
  runButton,
  runOf,
  status,
  tab,
  turns,
  type,
} from "./support/page";
import { expect, extendedAfterFirst, test } from "./support/test";

const PIRATE = {
  task: "Greet me.",
  tools: [],
  rules: [{ when: { system: "pirate" }, say: "Arr." }],
  script: [{ say: "Good day." }],
};

const setup = (page) => region(page, "Setup");
const field = (page, name) => setup(page).getByRole("textbox", { name, exact: true });
const prompt = (page) => field(page, "System prompt");
const dialog = (page) => page.getByRole("dialog");
const previous = (page) => page.getByRole("link", { name: "Compare with the previous run" });
const show = (page, name) =>
  setup(page)
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .click();
const runByKey = (page, key = "Control+Enter") => launch(page, () => page.keyboard.press(key));

test("an edit, Ctrl+Enter and one click compare two answers, even after a reload", async ({ page }) => {
  await openScenario(page, PIRATE);
  await run(page);
  await expect(turns(page)).toContainText("Good day.");
  await expect(previous(page)).toBeHidden();

  await prompt(page).fill("Be a pirate.");
  await runByKey(page);
  await expect(turns(page)).toContainText("Arr.");
  await expect(turns(page)).toContainText("Rule 1");
  await expect(prompt(page)).toBeFocused();
  await expect(prompt(page)).toHaveValue("Be a pirate.");

  await page.reload();
  await previous(page).click();
  await expect(page).toHaveURL(/runs\/compare/);
  await expect(page.getByRole("main")).toContainText("Good day.");
  await expect(page.getByRole("main")).toContainText("Arr.");
});

test("the previous run is the same scenario's, unless that was given up, or the run that the scenario came from @extended", async ({
  page,
}) => {
  await open(page, "weather");
  await run(page);
  const first = runOf(page);
  await open(page, "greeting");
  await run(page);

  await open(page, "weather");
  await run(page);
  const second = runOf(page);
  await expect(previous(page)).toHaveAttribute("href", `#/runs/compare/${first}/${second}`);

  await button(page, "Close this run").click();
  await button(region(page, "Timeline"), "Step").click();
  await expect(status(page)).toHaveText("Paused");
  await prompt(page).fill("Be brief.");
  await runByKey(page);
  await expect(previous(page)).toHaveAttribute("href", `#/runs/compare/${second}/${runOf(page)}`);

  await page.goto(`./#/playground/run?run=${first}`);
  await expect(setup(page).getByLabel("Scenario", { exact: true })).toHaveValue("run");
  await run(page);
  await expect(previous(page)).toHaveAttribute("href", `#/runs/compare/${first}/${runOf(page)}`);
});

test("Ctrl+Enter gives way to a dialog, an input method and a field that uses it @extended", async ({ page }) => {
  await openScenario(page, { ...PIRATE, script: [{ say: "Good day." }, { say: "Farewell." }] });
  await prompt(page).focus();
  await runByKey(page, "Meta+Enter");

  await prompt(page).dispatchEvent("keydown", { key: "Enter", ctrlKey: true, isComposing: true });
  await button(page, "Keyboard shortcuts").click();
  await expect(dialog(page)).toContainText("Start a new runCtrl Enter");
  await dialog(page).dispatchEvent("keydown", { key: "Enter", ctrlKey: true });
  await button(dialog(page), "Close").click();

  await button(turns(page), "Search").click();
  await page.keyboard.press("Control+Enter");
  await turns(page).getByRole("textbox").fill("Bye.");
  await page.keyboard.press("Control+Enter");
  await expect(turns(page)).toContainText("Farewell.");

  await page.getByRole("link", { name: "Runs", exact: true }).click();
  await expect(page.getByRole("link", { name: "Greet me." })).toHaveCount(1);
});

for (const [index, [width, height, least]] of [
  [1280, 720, 300],
  [390, 844, 150],
].entries()) {
  test(
    `at ${width}×${height}, a large prompt leaves the answer in view, and is remembered`,
    extendedAfterFirst(index),
    async ({ page }) => {
      await openScenario(page, PIRATE);
      await page.setViewportSize({ width, height });
      if (width < 900) await tab(page, "Setup");

      await button(page, "Enlarge the prompt").click();
      await prompt(page).fill("Be a pirate.");
      await runByKey(page);
      await expect(turns(page).getByText("Arr.")).toBeInViewport();
      await expect(prompt(page)).toBeInViewport();
      expect((await prompt(page).boundingBox()).height).toBeGreaterThan(least);
      await expectAccessible(page);

      await page.reload();
      if (width < 900) await tab(page, "Setup");
      await button(page, "Shrink the prompt").click();
      await expect(button(page, "Enlarge the prompt")).toBeFocused();
      expect((await prompt(page).boundingBox()).height).toBeLessThan(100);
    },
  );
}

test("braces are pointed out even in a check, and become variables, which fill the request and the script @extended", async ({
  page,
}) => {
  await openScenario(page, { ...PIRATE, expect: { answerLacks: "{{secret}}" } });
  await expect(setup(page)).toContainText("Braces such as {{secret}}");

  await openScenario(page, { task: "Greet {{name}}.", tools: [], script: [{ say: "Hello, {{name}}." }] });
  await run(page);
  await expect(turns(page)).toContainText("Hello, {{name}}.");

  await button(page, "Make them variables").click();
  await expect(field(page, "name")).toHaveAccessibleDescription("A run needs a value for this.");
  await runButton(page).click();
  await expect(turns(page).getByRole("alert")).toContainText("name");

  await field(page, "name").fill("Ada");
  await expect(setup(page)).toContainText("The open run has other variables");
  await expectAccessible(page);
  await show(page, "Prompts and preview");
  await expect(region(page, "The first request")).toContainText("Greet Ada.");
  await button(dialog(page), "Close").click();

  await runByKey(page);
  await expect(turns(page)).toContainText("Hello, Ada.");
  await expect(field(page, "Task")).toHaveValue("Greet {{name}}.");
  await expect(setup(page)).not.toContainText(/other variables|differ/);
});

test("variables and rules go through Edit as YAML, and a fork fills an edited prompt once @extended", async ({
  page,
}) => {
  await open(page, "greeting");
  await button(page, "Edit as YAML").click();
  const yaml = page.getByRole("textbox", { name: "The scenario as YAML" });
  await type(yaml, JSON.stringify({ ...PIRATE, vars: { role: "pirate {{age}}", age: 30, spare: "x" } }));
  await button(page, "Apply").click();

  await field(page, "age").fill("31");
  await button(page, "Remove spare").click();
  await button(page, "Undo").click();
  await expect(field(page, "spare")).toHaveValue("x");
  await button(page, "Edit as YAML").click();
  await expect(yaml).toContainText(/age"?: 31/);
  await button(dialog(page), "Close").click();

  await run(page);
  await prompt(page).fill("Be a {{role}}.");
  await button(page, "Fork at the cursor").click();
  await expect(turns(page)).toContainText("Arr.");
  await tab(page, "Request");
  await expect(region(page, "Context")).toContainText("Be a pirate {{age}}.");
  await expect(setup(page)).not.toContainText("differ");
});

test("a rule is written beside the script, and branches on a tool's result", async ({ page }) => {
  const tools = [{ name: "get_order", result: "lost" }];
  await openScenario(page, { tools, script: [call("get_order"), { say: "It is on its way." }] });
  await expect(setup(page)).toContainText("A script ignores prompt edits.");

  await show(page, "Script");
  await button(page, "Add a rule").click();
  const rule = region(page, "Rule 1");
  await expect(rule).toContainText("With no condition");
  await rule.getByLabel("Tool's result contains").fill("lost");
  await rule.getByLabel("Tool on offer").selectOption("get_order");
  await rule.getByRole("textbox").last().fill("Sorry, it is lost.");
  await expect(rule).not.toContainText("With no condition");

  await button(page, "Remove rule 1").click();
  await button(page, "Undo").click();
  await expect(rule.getByLabel("Tool's result contains")).toHaveValue("lost");
  await expectAccessible(page);
  await button(dialog(page), "Close").click();

  await expect(button(page, "Script 1 rule · 2 replies")).toBeVisible();
  await expect(setup(page)).not.toContainText("A script ignores prompt edits.");
  await run(page);
  await expect(turns(page)).toContainText("Sorry, it is lost.");
});

test("a scenario with rules alone can be run, and says so when none fits @extended", async ({ page }) => {
  await openScenario(page, { rules: PIRATE.rules });
  await button(turns(page), "Run").click();

  await expect(turns(page)).toContainText("No rule fits this request");
});

test("Try on many cases names the open scenario, and first saves one that came with a run @extended", async ({
  page,
}) => {
  await open(page, "greeting");
  await run(page);
  const id = runOf(page);
  await page.goto(`./#/playground/run?run=${id}`);
  await expect(setup(page).getByLabel("Scenario", { exact: true })).toHaveValue("run");

  const addresses = [];
  page.on("framenavigated", (frame) => addresses.push(new URL(frame.url()).hash));
  await button(page, "Try on many cases").click();
  await expect.poll(() => addresses).toContain(`#/experiments/new?scenario=my-${id}`);

  await page.goto(`./#/playground/my-${id}`);
  await expect(button(setup(page), "Delete")).toBeVisible();
});
