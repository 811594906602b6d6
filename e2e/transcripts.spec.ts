// Importing what other agents save, on the page.

import { importFile, open, turns } from "./support/page";
import { expect, test } from "./support/test";

test("Import warns of calls that it did not understand, and of a torn last line, and offers what it did read", async ({
  page,
}) => {
  const messages = [
    { role: "user", content: "Where is my order?" },
    { role: "assistant", content: "Looking.", toolCalls: [{ tool: "lookup" }, { tool: "track" }] },
  ];
  await open(page, "greeting");
  await importFile(page, "agent.json", JSON.stringify(messages));

  await expect(page.getByRole("dialog")).toContainText("not understood: 2 (toolCalls)");
  await page.getByRole("button", { name: /Where is my order/ }).click();
  await expect(turns(page)).toContainText("not understood: 2 (toolCalls)");

  const line = (text) =>
    JSON.stringify({
      messages: [
        { role: "user", content: text },
        { role: "assistant", content: `About ${text}` },
      ],
    });
  await importFile(page, "tuning.txt", [line("cats"), line("dogs"), line("mice").slice(0, 30)].join("\r\n"));
  await expect(page.getByRole("alert")).toContainText("on line 3, is cut short");
  await page.getByRole("button", { name: /dogs/ }).click();
  await expect(turns(page)).toContainText("About dogs");
});
