// Opt-in tests against real services. docs/models.md and docs/webcontainer.md say how to run them.

import { test, expect } from "@playwright/test";
import { fillConnection } from "./support/model";
import { button, open, openScenario, run, runButton, turns } from "./support/page";

const { LOOPGLASS_TEST_URL: url, LOOPGLASS_TEST_MODEL: model = "default", LOOPGLASS_TEST_KEY: key = "" } = process.env;

for (const api of url ? ["Chat Completions", "Responses", "Anthropic Messages"] : []) {
  test(`a real server calls a tool and reads its result, over ${api}`, async ({ page }) => {
    await openScenario(page, {
      task: "Call ping.",
      tools: [{ name: "ping", description: "Pings", result: "pong" }],
      limits: { maxSteps: 2 },
    });

    const dialog = await fillConnection(page, url, { api, key });
    await dialog.getByLabel("Model", { exact: true }).fill(model);
    await dialog.getByRole("button", { name: "Sampling" }).click();
    await dialog.getByLabel("Tool choice").selectOption("required");
    // Anthropic has no such field, so there a reply may hold several calls.
    const isOneAtATime = api !== "Anthropic Messages";
    if (isOneAtATime) await dialog.getByLabel("Extra body fields").fill('{ "parallel_tool_calls": false }');
    await button(page, "Test connection").click();
    await expect(dialog.getByRole("status")).toContainText("called a tool");

    await button(page, "Use this model").click();
    await run(page, "out of steps");
    const calls = turns(page).getByRole("button", { name: /^ping.*done/ });
    await (isOneAtATime ? expect(calls).toHaveCount(2) : expect(calls.nth(1)).toBeVisible());
  });
}

if (process.env.LOOPGLASS_TEST_WEBCONTAINER) {
  test("the live WebContainer service installs a package and runs its tests", async ({ page }) => {
    test.setTimeout(300_000);
    await open(page, "npm-package");
    await runButton(page).click();
    await expect(turns(page)).toContainText("1 passed", { timeout: 280_000 });
  });
}
