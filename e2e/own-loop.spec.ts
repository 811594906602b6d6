// The user's own loop on the page, and the source that built-in loops show in the same place.

import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { connect, modelServer, says } from "./support/model";
import {
  button,
  expectAccessible,
  importFile,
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

test.use({ viewport: { width: 1280, height: 720 } });

const panel = (page) => region(page, "Plan");
const editor = (page) => page.getByRole("textbox", { name: "Your loop's code" });
const line = (page, text) => panel(page).locator(".cm-line:visible", { hasText: text });
const lit = (page, within = panel(page)) => within.locator(".cm-lit-line:visible");
const template = (page, label) => page.getByLabel("Template").selectOption({ label });
const chooseLoop = (page, label) => region(page, "Setup").getByLabel("Loop", { exact: true }).selectOption({ label });
const loopOf = (body, names = "task, model") => `export default async function ({ ${names} }) {\n${body}\n}`;

async function expectLit(page, text, count, within = undefined) {
  await expect(lit(page, within)).toContainText(text);
  await expect(lit(page, within)).toHaveAttribute("data-count", count);
  await expect(lit(page, within)).toBeInViewport();
}

async function stepBack(page, times = 1) {
  for (let step = 0; step < times; step += 1) await button(region(page, "Timeline"), "Back").click();
}

async function addLineAfter(page, text, added) {
  await line(page, text).click();
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await page.keyboard.insertText(added);
}

async function runTemplate(page, label) {
  await open(page, "own-loop");
  await editor(page).clear();
  await template(page, label);
  await button(page, "Open that scenario").click();
  await expect(turns(page)).toContainText(`My loop: ${label}`);
  await run(page, /Finished · (\d) of \1 checks passed/);
}

async function linkTo(page) {
  await button(page, "Share").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.keyboard.press("Escape");

  return link;
}

/** Gives a function that counts the messages with this text that the page's Worker has since sent to a sandbox. */
async function countHandovers(page, text) {
  const [engine] = page.workers();
  await engine.evaluate((text) => {
    const { postMessage } = Worker.prototype;
    globalThis.handovers = 0;

    Worker.prototype.postMessage = function (message, ...rest) {
      const sent = JSON.stringify(message, (_, value) => (ArrayBuffer.isView(value) ? null : value));
      if (sent.includes(text)) globalThis.handovers += 1;
      postMessage.call(this, message, ...rest);
    };
  }, text);

  return () => engine.evaluate(() => globalThis.handovers);
}

test("a template is edited, run, stepped back through, shared, and forked in a fresh profile", async ({
  page,
  browser,
}) => {
  await open(page, "weather");
  await chooseLoop(page, "Your own code");
  await expect(line(page, "tool_call_id")).toBeInViewport();
  await addLineAfter(page, "await tools.call", "console.log(`heard ${content}`);");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(status(page)).toContainText("Finished · 3 of 3 checks passed");
  await expect(line(page, "await model")).toHaveAttribute("data-count", "3 replies");

  await stepBack(page, 2);
  await expectLit(page, "await model", "3rd reply");
  await stepBack(page, 2);
  await expectLit(page, "console.log", "3rd log");
  await expect(turns(page)).toContainText("heard 75.2");
  await stepBack(page, 2);
  await expectLit(page, "await tools.call", "3rd call");
  await expect(line(page, "await model")).toHaveAttribute("data-count", "2 replies");
  await expect(panel(page).getByRole("img")).toHaveAccessibleName("The loop's cycle: Execute");

  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }

  const fresh = await browser.newPage();
  await fresh.goto(await linkTo(page));
  await expectLit(fresh, "await tools.call", "3rd call");

  await button(fresh, "Edit result and fork").click();
  await fresh.getByRole("dialog").getByLabel("Result", { exact: true }).fill("451");
  await button(fresh.getByRole("dialog"), "Fork").click();
  await expect(turns(fresh)).toContainText("This is a fork.");
  await expect(status(fresh)).toContainText("Finished");
  await stepBack(fresh, 4);
  await expectLit(fresh, "console.log", "3rd log");
  await expect(turns(fresh)).toContainText("heard 451");
  await fresh.close();
});

test("typed code outlasts a reload, Back, another loop and a template, and reaches a second tab @extended", async ({
  page,
  context,
}) => {
  await open(page, "own-loop");
  await type(editor(page), loopOf("return 'Mine.';"));

  await chooseLoop(page, "ReAct");
  await expect(panel(page)).toContainText("parseReact");
  await page.reload();
  await chooseLoop(page, "Your own code");
  await region(page, "Setup").getByLabel("Scenario", { exact: true }).selectOption("weather");
  await page.goBack();
  await expect(editor(page)).toContainText("Mine.");

  await template(page, "Coding, with a test guard");
  await button(page, "Cancel").click();
  await expect(editor(page)).toContainText("Mine.");
  await template(page, "Coding, with a test guard");
  await button(page, "Replace").click();

  const second = await context.newPage();
  await second.goto(page.url());
  await expect(editor(second)).toContainText("testsPass");
  await editor(page).press("ControlOrMeta+z");
  await expect(editor(second)).toContainText("Mine.");
});

test("code that is edited in mid-run lights nothing, and changes nothing in that run @extended", async ({ page }) => {
  await open(page, "own-loop");
  await button(region(page, "Timeline"), "Step").click();
  await expect(status(page)).toContainText("Paused");
  await expect(lit(page)).toContainText("await tools.call");

  await type(editor(page), loopOf("return 'Changed.';"));
  await expect(lit(page)).toBeHidden();
  await expect(region(page, "Setup")).toContainText("A run and its forks keep the code that it started with.");
  await expect(button(page, "Apply to this run")).toBeHidden();

  await button(page, "Show the run's code").click();
  await expect(lit(page)).toContainText("await tools.call");
  await button(region(page, "Timeline"), "Resume").click();
  await expect(status(page)).toContainText("3 of 3 checks passed");

  await button(page, "Edit the code").click();
  await expect(editor(page)).toBeFocused();
  await expect(editor(page)).toContainText("Changed.");
});

test("a template leads to a script that suits it, and a plan is drawn with its code a click away @extended", async ({
  page,
}) => {
  await runTemplate(page, "Plan, then execute");

  await expect(panel(page)).toContainText("3 of 3 steps");
  await expectAccessible(page, panel(page));
  await stepBack(page, 2);
  await tab(page, "Code");
  await expectLit(page, "await model", "7th reply");
  await page.setViewportSize({ width: 1000, height: 600 });
  await expectLit(page, "await model", "7th reply");
});

for (const label of ["ReAct, with its own parser", "Coding, with a test guard"])
  test(`“${label}” leads to a script that suits it`, { tag: "@extended" }, ({ page }) => runTemplate(page, label));

test("a syntax error, a throw and a wrong call each mark their line", async ({ page }) => {
  const failed = panel(page).locator(".cm-failed-line");
  await open(page, "own-loop");

  for (const [wrong, message] of [
    ["const = 1;", /Line 43: SyntaxError/],
    ["task.missing.deeper;", /Line 43: TypeError/],
    ["await model({ messages: [] });", /Line 43: model needs an object/],
  ] as const) {
    await type(editor(page), loopOf(`${"\n".repeat(41)}${wrong}${"\n".repeat(40)}`));
    await expect(failed).toBeHidden();
    await run(page, "error in your loop");

    await expect(failed).toHaveText(wrong);
    await expect(panel(page).getByText(message)).toBeInViewport();
  }

  await expectAccessible(page);
  await button(page, "中文").click();
  await expect(region(page, "计划")).toContainText("第 43 行：model 需要一个对象");
});

test("the editor completes a loop's names, and has the loop take one that it lacked @extended", async ({ page }) => {
  const options = page.getByRole("listbox").getByRole("option");
  await open(page, "own-loop");
  await type(editor(page), loopOf(""));
  await page.keyboard.press("ArrowUp");

  await page.keyboard.type("too");
  await expect(options).toHaveText([/^tools.*tools\.call runs one/]);
  await expectAccessible(page);
  await options.click();
  await page.keyboard.type(".");
  await expect(options).toHaveText([/^call/, /^list/]);
  await options.last().click();

  await expect(editor(page)).toContainText("({ task, model, tools }) {tools.list}");
});

test("code in a link waits for Run, and then finds no network, storage or key", async ({ page, browser }) => {
  const code = loopOf(`// A stranger wrote this.
const reply = await model({ messages: [{ role: "user", content: task }] });
const found = ["localStorage", "indexedDB", "document", "XMLHttpRequest", "WebSocket", "process"].filter((name) => name in globalThis);
const seesKey = JSON.stringify([reply, arguments[0]]).includes("sk-" + "of-the-reader");
try { await fetch("./") } catch (error) { console.log(\`Found \${found.length}. Key: \${seesKey}. \${error.message}\`) }
return reply.content;`);
  await openScenario(page, { loop: "custom", code });
  const link = await linkTo(page);

  const reader = await browser.newPage();
  await open(reader, "greeting");
  await expect(panel(reader)).toContainText("context.model(");
  const handovers = await countHandovers(reader, "A stranger wrote this");

  const server = await modelServer(() => says("Hello."));
  await reader.goto(link);
  await expect(editor(reader)).toContainText("A stranger wrote this.");
  await connect(reader, server.url, { key: "sk-of-the-reader" });
  await button(reader, "Prompts and preview").click();
  await expect(reader.getByRole("dialog")).toContainText("they are known only once it runs");
  await reader.keyboard.press("Escape");
  expect(await handovers()).toBe(0);

  await run(reader);
  await expect(turns(reader)).toContainText("Found 0. Key: false. There is no fetch");
  expect(server.requests.at(-1).headers.authorization).toBe("Bearer sk-of-the-reader");
  expect(await handovers()).toBe(1);

  await reader.goto(await linkTo(reader));
  await stepBack(reader, 2);
  await expectLit(reader, "await model", "1st reply");
  expect(await handovers()).toBe(1);
  await reader.close();
});

test("a built-in loop lights its own source, and an import says that it has none @extended", async ({ page }) => {
  await open(page, "weather");
  await run(page);
  await stepBack(page, 2);
  await expectLit(page, "context.model(", "3rd reply");
  await stepBack(page, 3);
  await expectLit(page, "context.tools(", "3rd call");
  await expectAccessible(page, panel(page));

  const chat = [
    { role: "user", content: "Hello?" },
    { role: "assistant", content: "Hello." },
  ];
  await importFile(page, "chat.json", JSON.stringify(chat));
  await expect(panel(page)).toContainText("Another agent made this run.");
});

test("a lesson on an own loop lights that loop, and not the one in Setup @extended", async ({ page }) => {
  const lesson = parse(readFileSync("docs/examples/lesson.yaml", "utf8"));
  const steps = [{ turn: 1, phase: "execute", show: "source", say: "The calls run side by side." }];
  const exercise = { ...lesson.exercise, edit: ["code"], solution: "" };

  await open(page, "own-plan");
  await importFile(page, "mine.yaml", JSON.stringify({ ...lesson, scenario: "own-loop", steps, exercise }));
  await button(page, "Start the lesson").click();

  await expectLit(page, "await tools.call", "1st call", region(page, "The loop"));
  await expect(region(page, "The loop")).toContainText("in three rounds");
  await expect(editor(page)).toBeHidden();
});
