import { button, call, expectAccessible, openScenario, region, run, status, turns } from "./support/page";
import { expect, test } from "./support/test";

const count = { name: "count", code: "state.n = (state.n ?? 0) + 1; return state.n;" };
const ask = call("agent_1", { task: "Count twice." });

test("a sub-agent is made in the tools dialog, and its work shows nested in Turns and the Timeline", async ({
  page,
}) => {
  await openScenario(page, { tools: [count], script: [ask, { say: "Done." }] });
  await region(page, "Setup")
    .getByRole("button", { name: /^Tools/ })
    .click();

  const dialog = page.getByRole("dialog");
  await button(dialog, "Add a sub-agent").click();
  await dialog.getByLabel("Its system prompt").fill("You count.");
  await dialog.getByRole("group", { name: "Its tools" }).getByLabel("count").check();
  await button(dialog, "Add a reply").click();
  await region(dialog, "Reply 1").getByLabel("Call a tool").selectOption("count");
  await button(dialog, "Add a reply").click();
  await region(dialog, "Reply 2").getByLabel("Reply text").fill("It is one.");
  await dialog.getByLabel("Name", { exact: true }).fill("counter");
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await run(page);
  const nested = turns(page).getByRole("group", { name: "counter" });
  await expect(nested).toHaveText([/Task for counter.*Count twice/, /state\.n = 1/, /It is one/, /after 2 turns/]);
  const barOf = (name) => region(page, "Timeline").getByTitle(name, { exact: true }).boundingBox();
  const [outer, inner] = [await barOf("counter"), await barOf("count")];
  expect([inner.y > outer.y, inner.x > outer.x, inner.x + inner.width < outer.x + outer.width]).not.toContain(false);
  await expectAccessible(page);

  const atEnd = page.url();
  await nested.getByText("It is one.").click();
  await expect(page).not.toHaveURL(atEnd);
  await page.reload();
  await expect(region(page, "Context")).toContainText(/Turn 3.*Result: count(?!er)/);
});

test("an own loop's first call can be approved, and its logs and its error give their lines @extended", async ({
  page,
}) => {
  const code = [
    "export default async function ({ tools, note }) {",
    '  console.log("<b>n</b> is", await tools.call("count", {}));',
    '  note("Nearly there");',
    "  missing();",
    "}",
  ].join("\n");
  await openScenario(page, { loop: "custom", code, tools: [count], policy: { count: "ask" } });

  await run(page, /approval/i);
  await button(turns(page), "Approve").click();
  await expect(status(page)).not.toContainText(/approval|Running/i);

  await expect(turns(page)).toContainText(/console\.log\s*<b>n<\/b> is 1\s*line 2/);
  await expect(turns(page)).toContainText(/Your loop\s*Nearly there\s*line 3/);
  await expect(turns(page).locator("code")).toHaveText("missing();");
  await expectAccessible(page);
});
