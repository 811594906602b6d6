// A user's own agent, live on the page.

import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { AGENT, endGateways, exampleFolder, gateway } from "./support/agent";
import { button, downloaded, expectAccessible, region, status, turns } from "./support/page";
import { expect, test } from "./support/test";

test.afterEach(endGateways);

const held = (page, name = "Reply held") => page.getByRole("form", { name });
const ask = ({ cwd }, url) =>
  promisify(execFile)(process.execPath, ["ask.js"], { cwd, env: { OPENAI_BASE_URL: url, OPENAI_API_KEY: "none" } });

test("a held reply is edited on the page, and the agent acts on it", async ({ page }) => {
  const example = exampleFolder();
  const { link, ended } = await gateway(["mock", "refund.yaml", "--hold", ...AGENT], example);
  await page.goto(link);

  await expect(held(page, "Error held")).toContainText("429");
  await button(page, "Send the error").click();
  await expect(held(page)).toContainText("get_order");
  await expect(status(page)).toHaveText("Waiting for you");
  expect(page.url()).not.toContain(link.split("=").at(-1));
  await button(page, "Send as it is").click();

  await expect(held(page).getByRole("group", { name: "refund" })).toBeVisible();
  await held(page).getByLabel("id", { exact: true }).fill("Z9");
  await page.reload();
  await expect(held(page).getByLabel("id", { exact: true })).toHaveValue("Z9");
  await expectAccessible(page);
  await button(page, "Send my reply").click();

  await expect(held(page).getByLabel("Text")).toHaveValue(/I have refunded it/);
  await held(page).getByLabel("Text").fill("Said by hand.");
  await turns(page)
    .getByRole("button", { name: /^refund/ })
    .click();
  await expect(turns(page)).toContainText("Order Z9 is refunded.");
  await button(page, "Resume").click();

  expect(await ended).toMatchObject({
    code: 1,
    stdout: "Said by hand.\n",
    stderr: expect.stringContaining('script, edited → refund {"id":"Z9"}'),
  });
  await expect(turns(page)).toContainText("An outside agent made this run.");
  await expect(status(page)).toContainText("1 of 3");
});

test("a recorded agent is watched in two tabs, kept with the other runs, and saved as a scenario @extended", async ({
  page,
  context,
  baseURL,
}) => {
  const example = exampleFolder();
  const upstream = await gateway(["mock", "refund.yaml"], example);
  const recorder = await gateway(
    ["record", "--upstream", upstream.url, "--out", "run.json", "--page", baseURL],
    example,
  );
  const second = await context.newPage();

  await page.goto(recorder.link);
  await expect(turns(page)).toContainText("No request has come");
  await second.goto(recorder.link);
  await expect(turns(second)).toContainText("Watching your agent.");

  const agent = ask(example, recorder.url);
  for (const tab of [page, second]) await expect(status(tab)).toContainText("Finished");
  await agent;
  await expect(region(page, "Setup").getByLabel("Task")).toHaveValue("Where is order B2?");
  await expect(region(page, "Context")).toContainText("get_order");

  await button(page, "Share").click();
  expect(String(await downloaded(page, () => button(page, "Download").click()))).toContain("Order B2 is refunded.");

  // The second tab takes over the keeping, and its breakpoint holds the next client's reply.
  await page.close();
  await button(second, "Breakpoints").click();
  await second.getByLabel("Before refund").check();
  await second.keyboard.press("Escape");
  const another = ask(example, recorder.url);
  await button(second, "Send as it is").click();
  await another;

  recorder.child.kill();
  await expect(turns(second)).toContainText("An outside agent made this run.");
  await second.getByRole("link", { name: "Runs" }).click();
  await second.reload();
  await second.getByRole("link", { name: "Where is order B2?" }).click();
  await expect(turns(second)).toContainText("agent-1");

  await button(second, "Share").click();
  await second.getByRole("dialog").getByRole("combobox").selectOption("scenario");
  await button(second, "Save as scenario").click();
  await button(region(second, "Timeline"), "Run").click();
  await expect(status(second)).toContainText("4 of 4 checks passed");
});

test("a recording that is forked on the page has the real agent go on from the edit", async ({ page }) => {
  const example = exampleFolder();
  const upstream = await gateway(["mock", "refund.yaml"], example);
  const recorder = await gateway(["record", "--upstream", upstream.url, "--out", "run.json"], example);
  await page.goto(recorder.link);
  await ask(example, recorder.url);

  await turns(page).getByText("Model 2").click();
  await button(page, "Edit and fork").click();
  await page.getByRole("dialog").getByLabel("id", { exact: true }).fill("Z9");
  await button(page.getByRole("dialog"), "Fork").click();
  await expect(turns(page)).toContainText("Z9");

  await button(page, "Share").click();
  writeFileSync(join(example.cwd, "fork.run.json"), await downloaded(page, () => button(page, "Download").click()));
  const { ended } = await gateway(
    ["mock", "fork.run.json", "--upstream", upstream.url, "--out", "what-if.run.json", ...AGENT],
    {
      ...example,
      env: { OPENAI_API_KEY: "none" },
    },
  );

  expect(await ended).toMatchObject({ code: 0, stderr: expect.stringContaining("upstream → It was lost") });
  expect(example.read("what-if.run.json")).toContain("Order Z9 is refunded.");
});

test("a run that is closed goes on being kept, and one whose gateway is killed says so @extended", async ({
  page,
  baseURL,
}) => {
  const example = exampleFolder();
  const [closed, killed] = await Promise.all(
    [1, 2].map(() => gateway(["mock", "refund.yaml", "--page", baseURL], example)),
  );

  await page.goto(closed.link);
  await button(page, "Close this run").click();
  await ask(example, closed.url);
  closed.child.kill();
  await closed.ended;
  await page.goto(closed.link);
  await expect(status(page)).toContainText("2 of 2 checks passed");
  await expect(turns(page)).toContainText("An outside agent made this run.");

  await page.goto(killed.link);
  await expect(turns(page)).toContainText("Watching your agent.");
  killed.child.kill("SIGKILL");
  await expect(turns(page)).toContainText("the run may be incomplete");
});

test("a link whose secret is wrong shows nothing, and says what to do @extended", async ({ page }) => {
  const { link } = await gateway(["mock", "weather"], {});
  await page.goto(link.replace(/secret=\w+/, "secret=wrong"));

  await expect(page.getByRole("alert")).toContainText("Start it again");
});
