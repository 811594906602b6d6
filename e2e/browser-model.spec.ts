// Real llama.cpp in the page, on a model that the tests write.

import { activity, changeSettings, importModel, modelDialog } from "./support/browser-model";
import {
  button,
  downloaded,
  importFile,
  open,
  openScenario,
  region,
  run,
  runButton,
  status,
  turns,
} from "./support/page";
import { expect, test } from "./support/test";
import { END } from "./support/tiny-model";
import { totals } from "./support/workbench";

const ONE_FILE = { task: "What is here?", tools: ["list_files"], files: { "secret.txt": "" } };

const systemPrompt = (page) => region(page, "Setup").getByLabel("System prompt");

async function eventsOf(page, type) {
  await button(page, "Share").click();
  const file = await downloaded(page, () =>
    page
      .getByRole("dialog")
      .getByRole("button", { name: /^Download/ })
      .click(),
  );
  await page.keyboard.press("Escape");

  return JSON.parse(file.toString()).events.filter((event) => event.type === type);
}

test("an imported model answers, and another system prompt gives another answer", async ({ page }) => {
  await openScenario(page, { tools: [] });
  await importModel(page);
  await run(page);
  await expect(turns(page)).toContainText("Hello from the tiny model.");
  expect(await eventsOf(page, "model.replied")).toMatchObject([{ origin: "browser", model: "tiny" }]);

  await page.goBack();
  await systemPrompt(page).fill("Talk like a pirate.");
  await run(page);
  await expect(turns(page)).toContainText("Arr, matey.");
});

test("it calls a tool on two threads, and the next turn reads only what is new", async ({ page }) => {
  await openScenario(page, ONE_FILE);
  await importModel(page);
  await changeSettings(page, { Threads: 2 });
  await run(page);
  await expect(turns(page)).toContainText("there is one file");
  await expect(activity(page)).toContainText("CPU, 2 threads");

  const [first, second] = await eventsOf(page, "model.replied");
  expect(first.message.calls).toMatchObject([{ name: "list_files", arguments: "{}" }]);
  expect(first.usage).toMatchObject({ cached: 0, estimated: false });
  expect(second.usage.cached).toBeGreaterThanOrEqual(first.usage.input);
});

const PLANS = {
  "plan-execute": { goal: "Greet", steps: [{ id: "greet", title: "Say hello", dependsOn: [] }] },
  harness: { goal: "Greet", criteria: [], steps: [{ id: "greet", title: "Say hello", dependsOn: [], textOnly: true }] },
};

for (const [loop, plan] of Object.entries(PLANS)) {
  const tag = loop === "harness" ? [] : "@extended";

  test(`under ${loop}, a model that would rather chat is held to the planner's schema`, { tag }, async ({ page }) => {
    const json = JSON.stringify(plan);
    const rules = [
      { says: ["Hello from the tiny model.", END] },
      { cue: "Reply with one JSON object", says: [json, END] },
      { cue: "Reply with one JSON object", says: ["Sure, I can plan that.", END] },
      { cue: "Judge the active step", says: ['{"completed": true, "evidence": [], "passed": []}', END] },
    ];
    await openScenario(page, { loop, tools: [] });
    await importModel(page, { rules });
    await run(page);

    await expect(region(page, "Plan")).toContainText("1 of 1 steps");
    expect((await eventsOf(page, "model.replied"))[0].message.content).toBe(json);
  });
}

test("Cancel, or Stop in Side by side, ends the writing and leaves the model ready @extended", async ({ page }) => {
  await openScenario(page, { task: "Go on for ever.", tools: [] });
  await importModel(page, { ballast: 3e6 });
  await changeSettings(page, { "Longest reply": 30_000, "Context window": 32_000 });
  await runButton(page).click();
  await expect(activity(page)).toContainText(/Writing [\d,.]+ tokens a second/);

  await button(region(page, "Timeline"), "Cancel").click();
  await expect(status(page)).toContainText("Cancelled");
  await expect(turns(page)).toContainText("tick tock");
  await expect(activity(page)).toContainText("The last reply came at");

  await page.goBack();
  await page.evaluate(() => (location.hash = "#/learn/lockstep?scenario=current"));
  await button(page, "Run on tiny").click();
  await expect(activity(page)).toContainText(/Writing [\d,.]+ tokens a second/);
  await expect(button(page, "Open in the Playground")).toBeHidden();

  await button(page, "Stop").click();
  await expect(button(page, "Run on tiny")).toHaveAttribute("aria-pressed", "false");

  await page.goBack();
  await region(page, "Setup").getByLabel("Task").fill("Say hello.");
  await run(page);
  await expect(turns(page)).toContainText("Hello from the tiny model.");
});

test("the context budget and the memory are kept to the window that the model was trained for @extended", async ({
  page,
}) => {
  await openScenario(page, { tools: [] });
  // With this many layers, the window that is asked for would not fit in memory.
  await importModel(page, { layers: 80, window: 2048 });
  await changeSettings(page, { "Context window": 262_144 });
  await run(page);

  await expect(region(page, "Context")).toContainText("of 819 tokens");
  await expect(region(page, "Context")).toContainText("lowered to fit the model's context window");
});

test("an overflow names both sizes, and the run goes on with a larger window @extended", async ({ page }) => {
  await openScenario(page, { task: "Read this. ".repeat(60), tools: [] });
  await importModel(page);
  await changeSettings(page, { "Context window": 512 });
  await run(page, "Failed");
  await expect(turns(page)).toContainText(/The request has [\d,]+ tokens, and the model's context window holds 512/);

  await changeSettings(page, { "Context window": 4096 });
  await button(page, "Ask again from here").click();
  await expect(turns(page)).toContainText("Hello from the tiny model.");
});

test("a model with no tool template is never left to ignore its tools, and works under ReAct @extended", async ({
  page,
}) => {
  await openScenario(page, ONE_FILE);
  await importModel(page, { takesTools: false });
  await expect(turns(page)).toContainText("tiny cannot do function calling");
  await run(page, "Failed");
  await expect(turns(page)).toContainText("tiny has no place for tools in its chat template");

  await button(page, "Switch to ReAct").click();
  await button(page, "Start a new run").click();
  await expect(status(page)).toContainText("Finished");
  await expect(turns(page)).toContainText("there is one file");

  await page.evaluate(() => (location.hash = "#/learn/lockstep?scenario=current&at=2"));
  await button(page, "Run on tiny").click();
  await expect(page.getByText("With tools, it runs only under ReAct.")).toBeVisible();
  await expect(region(page, "Function calling")).toContainText("no place for tools");
  await button(page, "Change the model").click();
  await expect(modelDialog(page)).toBeVisible();
});

test(
  "too little memory is named, and the run goes on with a smaller window",
  { tag: "@extended" },
  async ({ page }) => {
    await openScenario(page, { tools: [] });
    await importModel(page, { layers: 80, window: 262_144 });
    await changeSettings(page, { "Context window": 262_144 });
    await run(page, "Failed");
    await expect(turns(page)).toContainText("There is not enough memory to run tiny");

    await changeSettings(page, { "Context window": 512 });
    await button(page, "Ask again from here").click();
    await expect(turns(page)).toContainText("Hello from the tiny model.");
  },
);

test("a prompt that is edited under a script is offered the model, and then runs on it in one click @extended", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openScenario(page, { tools: [], script: [{ say: "As scripted." }] });
  await systemPrompt(page).fill("Talk like a pirate.");
  await expect(button(page, "Try it on a real model")).toBeInViewport();
  await button(page, "Try it on a real model").click();
  await expect(modelDialog(page)).toContainText("Apache-2.0");
  await page.keyboard.press("Escape");

  await importModel(page);
  await region(page, "Setup").getByLabel("Model", { exact: true }).selectOption("scripted");
  await button(page, "Run it on the real model").click();
  await expect(turns(page)).toContainText("Arr, matey.");
});

test("a hard example points to the two that a small model can do @extended", async ({ page }) => {
  await open(page, "slug-bug");
  await importModel(page);
  await turns(page).getByRole("link", { name: "A greeting in two voices" }).click();

  await expect(region(page, "Setup").getByLabel("Task")).toHaveValue("Welcome me aboard the ferry.");
  await expect(turns(page).getByRole("link")).toHaveCount(0);
});

test("it runs both sides of Side by side @extended", async ({ page }) => {
  await openScenario(page, ONE_FILE);
  await importModel(page);
  await page.evaluate(() => (location.hash = "#/learn/lockstep?scenario=current&at=999"));
  await button(page, "Run on tiny").click();

  await expect(page.getByText("there is one file").first()).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("Failed");
});

test("it runs an experiment, in which the prompt decides who passes", async ({ page }) => {
  await open(page, "weather");
  await importModel(page);

  const experiment = {
    scenarios: [{ task: "Greet me.", tools: [], expect: { answerContains: "Arr" } }],
    variants: [{ name: "Plain" }, { name: "Salty", system: "Talk like a pirate." }],
  };
  await importFile(page, "tone.experiment.yaml", JSON.stringify(experiment));
  await button(page, "Run 2").click();

  await expect(totals(page)).toContainText(["0 of 1", "1 of 1"]);
  await expect(page.getByLabel("Model of A").getByRole("option", { selected: true })).toContainText("tiny");
});
