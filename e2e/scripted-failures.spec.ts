// A script's `fails`: written in the forms, kept, and shown as retries.

import { button, call, expectAccessible, openScenario, region, run, turns } from "./support/page";
import { expect, test } from "./support/test";

test("failed attempts are written in a reply and a rule, outlast edits, and are retried @extended", async ({
  page,
}) => {
  await openScenario(page, {
    tools: [{ name: "get_order", result: "lost" }],
    rules: [{ when: { result: "lost" }, say: "Sorry." }],
    script: [{ ...call("get_order"), fails: [401, 502] }],
  });
  const [rule, reply] = [region(page, "Rule 1"), region(page, "Reply 1")];
  const showScript = () => page.getByRole("button", { name: /^Script/ }).click();

  await showScript();
  await button(reply, "Remove failed attempt 1").click();
  await button(reply, "Add a failed attempt").click();
  await reply.getByLabel("Cut off at the token limit").check();
  await reply.getByLabel("Cut off at the token limit").uncheck();
  await button(rule, "Add a failed attempt").click();
  await rule.getByLabel("Attempt 1 fails with").selectOption("A dropped connection");
  await rule.getByRole("textbox").last().fill("At last.");
  await rule.getByLabel("Tool on offer").selectOption("get_order");
  await expectAccessible(page);
  await button(page.getByRole("dialog"), "Close").click();

  await run(page);
  await expect(turns(page)).toContainText(/Retry 1\.\s*The server could not answer \(502\)/);
  await expect(turns(page)).toContainText(/Retry 2\.\s*The server could not answer \(429\)/);
  await expect(turns(page)).toContainText(/Retry 1\.\s*The reply ended before it was finished/);
  await expect(turns(page)).toContainText("At last.");
  await expect(region(page, "Timeline").getByTitle("✕ retry")).toHaveCount(3);

  await page.reload();
  await showScript();
  await expect(reply.getByLabel("Attempt 1 fails with")).toHaveValue("502");
  await expect(rule.getByLabel("Attempt 1 fails with")).toHaveValue("drop");
});
