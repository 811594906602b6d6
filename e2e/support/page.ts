// What most specs do with the page.

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { expect } from "./test";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

export const region = (page, name) => page.getByRole("region", { name, exact: true });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const runButton = (page) => button(region(page, "Timeline"), "Run");
export const turns = (page) => region(page, "Turns and tool calls");
export const status = (page) => region(page, "Timeline").getByRole("status");
export const tab = (page, name) => page.getByRole("tab", { name, exact: true }).click();

export async function open(page, scenario, speed = "Instant") {
  await page.goto(`./#/playground/${scenario}`);
  await page.getByLabel("Speed").selectOption({ label: speed });
}

export const runOf = (page) => /run=([\w-]+)/.exec(page.url())?.[1];

/** For an action that starts a run or a fork. The address changes first, while the run before is still on show. */
export async function launch(page, action, ending: string | RegExp = "Finished") {
  const before = runOf(page);
  await action();
  await expect(page).toHaveURL(new RegExp(`run=(?!${before})`));
  await expect(status(page)).toHaveAttribute("aria-busy", "false");
  await expect(status(page)).toContainText(ending, { timeout: 40_000 });
}

export const run = (page, ending?: string | RegExp) => launch(page, () => runButton(page).click(), ending);

export async function runCommand(page, line) {
  await page.getByLabel("Command").fill(line);
  await page.keyboard.press("Enter");
}

export async function finishCommand(page, line) {
  await tab(page, "Terminal");
  await runCommand(page, line);
  await expect(page.getByRole("log").getByText(`$ ${line}`, { exact: true })).toBeVisible();
}

export async function importFile(page, name, content) {
  await button(page, "Import").click();
  await page
    .getByRole("dialog")
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

/** The address changes first, while the scenario before is still on show. */
export async function expectOwnScenario(page) {
  await expect(page).toHaveURL(/playground\/my-/);
  await expect(button(region(page, "Setup"), "Delete")).toBeVisible();
}

export async function openScenario(page, scenario, speed = "Instant") {
  await open(page, "greeting", speed);
  await importFile(page, "scenario.json", JSON.stringify({ task: "Do the task.", ...scenario }));
  await expect(page).toHaveURL(/playground\/my-/);
  await expect(region(page, "Setup").getByLabel("Task")).toHaveValue(scenario.task ?? "Do the task.");
}

export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return readFile(await download.path());
}

export async function type(editor, text) {
  await editor.press("ControlOrMeta+a");
  await editor.page().keyboard.insertText(text);
}

/** Name a part when the rest of the screen has been checked already. */
export async function expectAccessible(page, part = page.locator("html")) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(await readFile(AXE, "utf8"));

  const violations = await part.evaluate(async (element, runOnly) => {
    // Describing every node that passes would take longer than the checks do.
    const options = { runOnly, resultTypes: ["violations"] };
    const { violations } = await window.axe.run(element === document.documentElement ? document : element, options);

    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.any[0]?.message ?? ""}`),
    );
  }, STANDARDS);
  expect(violations).toEqual([]);
}

export const call = (tool, args = {}) => ({ calls: [{ tool, args }] });
