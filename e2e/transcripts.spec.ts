// Importing what other agents save, on the page.

import { importFile, open, region } from "./support/page";
import { expect, test } from "./support/test";

test("calls that were not understood are counted before the run opens, and on the run", async ({ page }) => {
  const messages = [
    { role: "user", content: "Where is my order?" },
    { role: "assistant", content: "Looking.", toolCalls: [{ tool: "lookup" }, { tool: "track" }] },
  ];
  await open(page, "weather");
  await importFile(page, "agent.json", JSON.stringify(messages));

  await expect(page.getByRole("dialog")).toContainText("not understood: 2 (toolCalls)");
  await page.getByRole("button", { name: /Where is my order/ }).click();
  await expect(region(page, "Turns and tool calls")).toContainText("not understood: 2 (toolCalls)");
});
