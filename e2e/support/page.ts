// What most specs do with the page.

import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "./test";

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

export async function run(page, ending: string | RegExp = "Finished") {
  const before = page.url();
  await runButton(page).click();
  await expect(page).not.toHaveURL(before);
  await expect(status(page)).toContainText(ending, { timeout: 40_000 });
}

export async function runCommand(page, line) {
  await page.getByLabel("Command").fill(line);
  await page.keyboard.press("Enter");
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
  await open(page, "weather", speed);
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

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
    .analyze();
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.any[0]?.message ?? ""}`),
    ),
  ).toEqual([]);
}

export const call = (tool, args = {}) => ({ calls: [{ tool, args }] });
