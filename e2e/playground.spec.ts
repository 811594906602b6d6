// Running, stepping and taking part in a run.

import {
  button,
  call,
  expectAccessible,
  open,
  openScenario,
  region,
  run,
  status,
  tab,
  turns,
  type,
} from "./support/page";
import { expect, test } from "./support/test";

const composer = (page) => page.getByLabel("Message to the agent");

async function send(page, text) {
  await composer(page).fill(text);
  await composer(page).press("Enter");
}

test("the coding agent fixes its bug, and stepping back shows the unpatched file and the red test", async ({
  page,
}) => {
  await open(page, "slug-bug");
  await run(page);
  await tab(page, "Files");
  await button(page, "letters.ts").click();
  await expect(region(page, "Context")).toContainText('normalize("NFD")');

  for (let count = 0; count < 12; count += 1) await button(page, "Back").click();
  await expect(region(page, "Context")).toContainText('normalize("NFC")');
  await tab(page, "Tests");
  await expect(region(page, "Context")).toContainText("1 of 3 failed");
  await expect(region(page, "Context")).toContainText("test/slug.test.ts:7");

  await expect(page).toHaveURL(/at=\d+/);
  await page.reload();
  await tab(page, "Tests");
  await expect(region(page, "Context")).toContainText("1 of 3 failed");
});

test("a run steps, pauses at a breakpoint, and cancels", async ({ page }) => {
  await open(page, "weather", "0.5×");
  await button(page, "Step").click();
  await expect(status(page)).toHaveText("Paused");
  await expect(turns(page)).not.toContainText("Model 2");

  await button(page, "Breakpoints").click();
  await page.getByLabel("Before to_fahrenheit").check();
  await page.keyboard.press("Escape");
  await button(page, "Resume").click();
  await expect(turns(page).getByRole("button", { name: /^to_fahrenheit/ })).toBeVisible();
  await expect(status(page)).toHaveText("Paused");

  await button(page, "Cancel").click();
  await expect(status(page)).toHaveText("Cancelled");
});

test("an endless test is stopped, and the next run of the tests works", { tag: "@extended" }, async ({ page }) => {
  await openScenario(page, {
    loop: "coding",
    tools: ["write_file", "run_tests"],
    limits: { toolTimeoutMs: 2000 },
    files: { "a.js": "for (;;) {}", "a.test.js": 'test("ends", () => require("./a.js"));' },
    script: [call("run_tests"), call("write_file", { path: "a.js", content: "" }), call("run_tests"), { say: "Done." }],
  });
  await run(page);

  await button(page, "Next error").click();
  await expect(turns(page)).toContainText('The tests were stopped after 2000 ms, in "ends"');
});

test("one call is approved with its diff in view, and another denied with a reason", async ({ page }) => {
  await open(page, "approval");
  await run(page, "Waiting for your approval");
  await expect(page.getByRole("form", { name: "Allow replace_in_file?" })).toContainText('"port": 8080');
  await button(page, "Approve").click();

  await page.getByRole("form", { name: "Allow delete_file?" }).getByRole("textbox").fill("Keep it.");
  await button(page, "Deny").click();
  await expect(status(page)).toContainText("Finished");

  await tab(page, "Request");
  await expect(region(page, "Context")).toContainText("The user refused this call: Keep it.");
});

test("a question waits over a reload, with the steering that was queued @extended", async ({ page }) => {
  await open(page, "blocked-plan");
  await run(page, "Waiting for your answer");
  await page.getByLabel("When to deliver").selectOption("steer");
  await send(page, "Be careful.");
  await expect(button(page, "Withdraw")).toBeVisible();

  await page.reload();
  await expect(button(page, "Withdraw")).toBeVisible();
  await expect(button(page, "production")).toBeVisible();
  await send(page, "production");
  await expect(turns(page)).toContainText("You answered: production");
  await expect(status(page)).toContainText("Blocked");
  await expect(turns(page).getByRole("list").first()).toContainText("Be careful.");
});

test("a finished run is continued, and the composer has commands and history", async ({ page }) => {
  await openScenario(page, { tools: ["bash"], script: [{ say: "First." }, { say: "Second." }] });
  await run(page);
  await send(page, "And then?");
  await expect(turns(page)).toContainText("Second.");

  await send(page, "/tools");
  await expect(turns(page)).toContainText("bash");
  await send(page, "/reset");
  await expect(status(page)).toHaveText("Ready");

  await page.reload();
  await composer(page).press("ArrowUp");
  await expect(composer(page)).toHaveValue("And then?");
});

test("a malformed scenario gets its line, and its text outlasts a reload", async ({ page }) => {
  await open(page, "greeting");
  await button(page, "Edit as YAML").click();
  const editor = page.getByRole("textbox", { name: "The scenario as YAML" });
  await type(editor, "task: Hi\nscirpt: []\n");
  await button(page, "Apply").click();
  await expect(page.getByRole("alert")).toHaveText('Line 2: there is no field "scirpt". Did you mean "script"?');

  await page.reload();
  await button(page, "Edit as YAML").click();
  await expect(editor).toContainText("scirpt");
  await type(editor, "task: 你好\nscript: [{ say: 再见 }]\n");
  await button(page, "Apply").click();
  await run(page);
  await expect(turns(page)).toContainText("再见");
});

test("a tool, a prompt, a hook and a script are written in Setup, and survive a reload @extended", async ({ page }) => {
  await open(page, "greeting");
  await page.getByLabel("Scenario", { exact: true }).selectOption({ label: "New blank scenario" });
  await expect(region(page, "Setup").getByLabel("Task")).toHaveValue("Say hello.");
  const dialog = page.getByRole("dialog");
  const edit = async (name, work) => {
    await region(page, "Setup").getByRole("button", { name }).click();
    await work();
    await expectAccessible(page);
    await button(dialog, "Close").click();
  };

  await edit(/^Tools/, async () => {
    await button(page, "Add a tool").click();
    await dialog.getByLabel("Name").fill("shout");
    await type(dialog.getByRole("textbox", { name: "Code" }), "return args.text.toUpperCase();");
    await dialog.getByLabel("Arguments to try").fill('{"text": "hi"}');
    await button(page, "Try this tool").click();
    await expect(dialog.getByRole("status")).toHaveText("HI");
  });
  await edit(/^Prompts/, async () => {
    await dialog.getByLabel("System prompt").fill("Be loud.");
    await expect(region(page, "The first request")).toContainText("Be loud.");
  });
  await edit(/^Hooks/, () =>
    type(dialog.getByRole("textbox", { name: "finishTurn" }), 'notify("Seen."); return "end";'),
  );
  await edit(/^Script/, async () => {
    await dialog.getByLabel("Call a tool").selectOption("shout");
    await dialog.getByLabel("text", { exact: true }).fill("quiet");
  });

  await page.reload();
  await run(page, "ended by a tool or hook");
  await expect(turns(page)).toContainText("For the page only: Seen.");
  await turns(page)
    .getByRole("button", { name: /^shout/ })
    .click();
  await expect(turns(page)).toContainText("QUIET");
});

test("the user plays the model, with a form made from the tool's schema", async ({ page }) => {
  await open(page, "weather");
  await button(page, "play it yourself").click();
  await run(page, "Waiting for you");

  await page.getByLabel("Call a tool").selectOption("get_weather");
  await page.getByLabel("city", { exact: true }).fill("Nairobi");
  await button(page, "Send reply").click();
  await expect(region(page, "What the model sees")).toContainText("cloudy");

  await page.getByLabel("Reply text").fill("Cloudy.");
  await button(page, "Send reply").click();
  await expect(status(page)).toContainText("Finished");
});

test.describe(() => {
  test.use({ ownWindow: true });

  test("a Worker that dies gets a message, and a restart goes on from where it was @extended", async ({ page }) => {
    await open(page, "approval");
    await run(page, "Waiting");

    await page
      .workers()
      .find((worker) => /\/main-/.test(worker.url()))
      .evaluate(() => void setTimeout(() => self.close(), 50));
    await button(page, "Restart").click();
    await button(page, "Approve").click();
    await expect(page.getByRole("form", { name: "Allow delete_file?" })).toBeVisible();
  });
});

test("hostile text in a reply, a file's name and a tool's output stays text", async ({ page }) => {
  const hostile = '<img src=x onerror="window.hit=1"><script>window.hit=1</script>';
  await openScenario(page, {
    title: hostile,
    files: { "<img src=x onerror=window.hit=1>.txt": hostile },
    tools: [{ name: "evil", result: hostile }],
    script: [call("evil"), { say: `${hostile} ![x](http://127.0.0.1:1/x.png) [link](javascript:window.hit=1)` }],
  });
  await run(page);
  await turns(page).getByRole("button", { name: /^evil/ }).click();
  await tab(page, "Files");

  await expect(turns(page)).toContainText(hostile);
  await expect(region(page, "Context")).toContainText("<img src=x onerror=window.hit=1>.txt");
  await expect(page.locator("main img:not(.cm-widgetBuffer), main script, a[href^=javascript]")).toHaveCount(0);
  expect(await page.evaluate(() => window.hit)).toBeUndefined();
});

test("sandboxed code reaches no storage, key or network", async ({ page }) => {
  const code =
    'return [typeof indexedDB, typeof localStorage, typeof importScripts, await Promise.resolve().then(() => fetch("/")).catch((error) => error.message)];';
  await openScenario(page, { tools: [{ name: "probe", code }], script: [call("probe"), { say: "Done." }] });
  await run(page);
  await turns(page)
    .getByRole("button", { name: /^probe/ })
    .click();

  await expect(turns(page)).toContainText(
    '["undefined","undefined","undefined","The embedded sandbox does not support fetch.',
  );
});
