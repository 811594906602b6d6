// A file that is not UTF-8 is read, and the page says as what.

import { button, importFile, open, region, tab } from "./support/page";
import { expect, test } from "./support/test";

test("Import and the Files tab name a file's encoding @extended", async ({ page }) => {
  const files = { "sizes.txt": { base64: Buffer.from("Größe: 42", "utf16le").toString("base64") } };
  await open(page, "greeting");
  await importFile(page, "s.json", Buffer.from(JSON.stringify({ task: "Größe", files }), "latin1"));

  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("read as Windows-1252");
  await button(page, "Open").click();
  await expect(region(page, "Setup").getByLabel("Task")).toHaveValue("Größe");

  await tab(page, "Files");
  await expect(page.getByText("read as UTF-16LE")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "sizes.txt" })).toContainText("Größe: 42");
});
