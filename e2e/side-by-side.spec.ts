// Side by side: its faults, the user's own scenario in it, a real model in it, and the parser bench.

import { createServer } from "node:http";
import { connect, listening, modelServer, says } from "./support/model";
import { button, call, expectAccessible, openScenario, region } from "./support/page";
import { expect, test } from "./support/test";

const react = (page) => region(page, "ReAct");
const calling = (page) => region(page, "Function calling");
const main = (page) => page.getByRole("main");
const goTo = (page, hash) => page.evaluate((to) => (location.hash = to), hash);
const posts = (requests) => requests.filter(({ method }) => method === "POST");

const answers = (body) => says(body.tools ? "From data." : "Final Answer: From text.");
const OWN = {
  title: "Tides",
  task: "When is high tide?",
  tools: [{ name: "get_tide", result: "At noon." }],
  script: [call("get_tide"), { say: "High tide is at noon." }],
};

/** Runs in the page. */
const scrollingParts = () =>
  [...document.querySelectorAll("main, main *")]
    .filter((each) => getComputedStyle(each).overflowY === "auto" && each.scrollHeight > each.clientHeight + 1)
    .map((each) => each.textContent.slice(0, 60));

test("each fault shows how both protocols fail", async ({ page }) => {
  await page.goto("./#/learn/lockstep");
  const outcomes = {
    "Invented observation": ["The parser cut it off.", /Rain all day.*Nothing checks text/s],
    "Bad JSON": ["nothing was run", "not valid JSON"],
    "Unknown tool": [/refused to run.*no tool named/s, /refused to run.*no tool named/s],
    "Wrong arguments": [/refused to run.*do not fit the schema/s, /refused to run.*do not fit the schema/s],
    "Truncated reply": ["nothing was run", /not valid JSON.*cut off/s],
    "Tool error": [/The loop ran.*The cache is offline/s, /The loop ran.*The cache is offline/s],
    "Endless loop": ["out of steps", "out of steps"],
  };

  for (const [fault, [asText, asData]] of Object.entries(outcomes)) {
    await button(page, fault).click();
    await expect(page.getByRole("heading", { level: 2 })).toContainText(fault);
    await expect(react(page)).toContainText(asText);
    await expect(calling(page)).toContainText(asData);
  }
  await expectAccessible(page);
});

test("a presenter's keys step on after a choice from a list, and Present outlasts a reload @extended", async ({
  page,
}) => {
  await page.goto("./#/learn/lockstep");
  await button(page, "Present").click();
  await page.reload();
  await expect(button(page, "Live model")).toHaveText("Live model");

  const faults = page.getByRole("combobox", { name: "Break it" });
  await faults.selectOption("invented");
  await expect(main(page)).toContainText("3 of 18");
  await faults.press("PageDown");
  await expect(main(page)).toContainText("4 of 18");
  await expect(faults).toHaveValue("invented");
});

test("a phone has the faults and the scenario's name in view @extended", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("./#/learn/lockstep");

  await expect(page.getByRole("combobox", { name: "Break it" })).toBeInViewport({ ratio: 1 });
  expect((await page.getByRole("combobox", { name: "Scenario" }).boundingBox()).width).toBeGreaterThan(160);
});

test("a run that fails its checks does not end as a success @extended", async ({ page }) => {
  await page.goto("./#/learn/lockstep?scenario=slug-bug&at=999");

  await expect(calling(page)).toContainText("2 of 3 checks failed");
  await expect(main(page)).toContainText("Neither loop here has one.");
});

for (const [language, present] of [
  ["en", "Present"],
  ["zh", "演示"],
]) {
  const tag = language === "en" ? [] : "@extended";

  test(`every frame of an invented observation fits a projector, in ${language}`, { tag }, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.goto("./#/learn/lockstep?fault=invented&at=1");
    if (language === "zh") await button(page, "中文").click();
    await button(page, present).click();

    const bar = page.getByRole("figure").locator("[aria-hidden]").first();
    const { x } = await bar.boundingBox();

    for (let at = 1; at <= 18; at += 1) {
      await expect(page.getByText(new RegExp(`^${at} (of|/) 18$`))).toBeVisible();
      await expect.poll(() => page.evaluate(scrollingParts), `frame ${at}`).toEqual([]);
      await expect(main(page)).not.toContainText("**");
      expect((await bar.boundingBox()).x).toBe(x);
      await page.keyboard.press("PageDown");
    }
  });
}

test("a side shows its whole request, that as one text, and its source with the phase's line lit", async ({ page }) => {
  await page.goto("./#/learn/lockstep");
  await button(calling(page), "and 1 more tool").click();
  await expect(calling(page)).toContainText("to_fahrenheit");
  await button(calling(page), "As one text").click();
  await expect(calling(page)).toContainText(/get_weather.*<tool_call>/s);

  await goTo(page, "#/learn/two-protocols/3");
  await button(react(page), "Source").click();
  await expect(react(page).locator(".cm-lit-line")).toContainText("parseReact(");
  await expect(react(page)).toContainText("async function reasonAndAct");
});

test("the user's own scenario outlives a reload, and its link carries it to somebody else @extended", async ({
  page,
  browser,
}) => {
  await openScenario(page, OWN);
  await goTo(page, "#/learn/lockstep?scenario=current&at=4");
  await expect(page).toHaveURL(/own=my-/);
  await page.reload();
  await expect(calling(page)).toContainText("At noon.");
  await expect(button(page, "Wrong arguments")).toBeHidden();
  await expect(main(page)).toContainText("Wrong arguments is not offered");

  await button(page, "Share this step").click();
  const link = page.getByLabel("Link", { exact: true });
  await expect(link).toHaveValue(/data=/);

  const other = await browser.newPage();
  await other.goto(page.url());
  await expect(main(other)).toContainText("not saved in this browser");

  await other.goto(await link.inputValue());
  await expect(button(other, "Run it side by side")).toBeVisible();
  await expect(calling(other)).toBeHidden();
  await button(other, "Run it side by side").click();
  await expect(calling(other)).toContainText("At noon.");
  await other.close();
});

test("an address says so if it names nothing, or a script that cannot be compared @extended", async ({ page }) => {
  for (const [name, reason] of [
    ["current", "not saved in this browser"],
    ["wether", "this version does not have"],
    ["release-notes", "written for another loop"],
  ]) {
    await page.goto(`./#/learn/lockstep?scenario=${name}`);
    await expect(main(page)).toContainText(reason);
    await expect(react(page)).toBeHidden();
  }
});

test("a real model is called by a click, and never by an address", async ({ page }) => {
  const { url, requests } = await modelServer(answers);
  await page.goto("./#/learn/lockstep?at=2");
  await connect(page, url);
  await expect(react(page)).toContainText("get_weather");
  expect(posts(requests)).toEqual([]);

  await button(page, "Run on scripted").click();
  await expect(react(page)).toContainText("From text.");
  await expect(calling(page)).toContainText("From data.");

  await goTo(page, "#/learn/lockstep?scenario=react-recovery&at=2");
  await expect(react(page)).toContainText("find_order");
  await page.goBack();
  await expect(react(page)).toContainText("get_weather");
  expect(posts(requests)).toHaveLength(2);
});

test("lesson 2 keeps a real model's runs from step to step, and says what the narration is about @extended", async ({
  page,
}) => {
  const { url, requests } = await modelServer(answers);
  await page.goto("./#/learn/two-protocols/1");
  await connect(page, url);
  await button(page, "Run on scripted").click();
  await expect(main(page)).toContainText("The narration describes the script.");

  await button(page, "Next").click();
  await expect(calling(page)).toContainText("From data.");
  expect(posts(requests)).toHaveLength(2);
});

test("both sides start together, and one that answers first keeps its answer on show @extended", async ({ page }) => {
  const { url } = await modelServer(() => says("No tool for me."));
  await page.goto("./#/learn/lockstep");
  await connect(page, url);
  await button(page, "Run on scripted").click();
  await expect(button(page, "Run again")).toBeVisible();
  await expect(calling(page)).toContainText("The loop sent");

  for (const at of [4, 99]) {
    await goTo(page, `#/learn/lockstep?at=${at}`);
    await expect(main(page)).toContainText(at === 4 ? "Execute:" : "The end:");
    await expect(calling(page)).toContainText(/already answered.*No tool for me/s);
  }
});

test("a side whose model failed early still says why at the end @extended", async ({ page }) => {
  const { url } = await modelServer((body) =>
    body.tools ? Promise.reject(new Error("No tools here.")) : says("Hmm."),
  );
  await page.goto("./#/learn/lockstep?at=99");
  await connect(page, url);
  await button(page, "Run on scripted").click();

  await expect(calling(page)).toContainText(/has stopped.*No tools here/s);
});

test("Stop hangs up on a real model, and so does leaving @extended", async ({ page }) => {
  const { url, requests } = await modelServer(() => new Promise(() => {}));
  await page.goto("./#/learn/lockstep");
  await connect(page, url);

  for (const wayOut of [button(page, "Stop"), page.getByRole("link", { name: "All lessons" })]) {
    requests.length = 0;
    await button(page, "Run on scripted").click();
    await expect.poll(() => posts(requests).length).toBe(2);
    await expect(main(page)).toContainText("once they have ended");

    await wayOut.click();
    await expect.poll(() => posts(requests).map(({ socket }) => socket.destroyed)).toEqual([true, true]);
    await expect(button(page, "Stop")).toBeHidden();
  }
});

test("a refused key is shown at once, can be tried again, and is forgotten once it is mended @extended", async ({
  page,
}) => {
  let refusals = 0;
  const reply = { choices: [{ delta: { content: "Final Answer: Welcome." }, finish_reason: "stop" }] };
  const server = createServer(({ method, headers }, response) => {
    const cors = { "access-control-allow-origin": "*", "access-control-allow-headers": "authorization, content-type" };
    if (method !== "POST") return response.writeHead(204, cors).end();
    if (headers.authorization === "Bearer right")
      return response.writeHead(200, cors).end(`data: ${JSON.stringify(reply)}\n\n`);

    refusals += 1;
    return response.writeHead(401, cors).end('{"error":{"message":"Who are you?"}}');
  });

  await page.goto("./#/learn/lockstep");
  await connect(page, `${await listening(server)}/v1`, { key: "wrong" });
  await button(page, "Run on scripted").click();
  await expect(calling(page)).toContainText("Who are you?");
  await button(page, "Run again").click();
  await expect.poll(() => refusals).toBe(4);

  await button(page, "Change the model").click();
  await page.getByRole("dialog").getByLabel("API key").fill("right");
  await button(page, "Use this model").click();
  await button(page, "Run on scripted").click();
  await expect(button(page, "Run again")).toBeVisible();
  await button(page, "Next").click();
  await expect(react(page)).toContainText("Welcome.");
  await expect(main(page)).not.toContainText("Who are you?");
});

test("the parser bench reads a reply as it is typed", async ({ page }) => {
  await page.goto("./#/learn/parser");
  await page.getByLabel("A model's reply").fill("行动：search[北京]");
  await expect(region(page, "The loop read")).toContainText("search(北京)");
  await expectAccessible(page);
});
