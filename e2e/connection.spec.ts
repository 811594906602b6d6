// Why a server does not answer, keys in its address, and what the Connection dialog keeps.

import { createServer } from "node:http";
import { connect, fillConnection, listening, modelServer, says } from "./support/model";
import { button, downloaded, expectAccessible, importFile, open, region, run, tab, turns } from "./support/page";
import { expect, extendedAfterFirst, test } from "./support/test";

const ANY_PAGE = { "access-control-allow-origin": "*" };
const ANY_REQUEST = { ...ANY_PAGE, "access-control-allow-headers": "authorization, content-type" };
const REFUSES_PAGE = /is running, but does not accept[^]*Access-Control-Allow-Origin: http:\/\/127/;

const serving = async (answer) => `${await listening(createServer((_request, response) => answer(response)))}/v1`;
const withoutCors = () => serving((response) => response.end("{}"));

const FAULTS: Record<string, [() => Promise<string>, RegExp]> = {
  "a server without CORS": [withoutCors, REFUSES_PAGE],
  "a redirect": [
    () => serving((response) => response.writeHead(308, { ...ANY_PAGE, location: "/v2" }).end()),
    /redirects elsewhere/,
  ],
  "a web page": [() => serving((response) => response.writeHead(200, ANY_REQUEST).end("<html>")), /with a web page/],
  "a web page that fails a preflight": [
    () => serving((response) => response.writeHead(200, ANY_PAGE).end("<html>")),
    /with a web page/,
  ],
};

for (const [index, [name, [start, explanation]]] of Object.entries(FAULTS).entries()) {
  test(
    `${name} is named alike by List models, Test and a run, with no retries`,
    extendedAfterFirst(index),
    async ({ page }) => {
      await open(page, "greeting");
      const dialog = await fillConnection(page, await start(), { key: "test-key" });

      for (const action of ["List models", "Test connection"]) {
        await button(page, action).click();
        await expect(button(page, action)).toBeEnabled();
        await expect(dialog.getByRole("alert")).toContainText(explanation);
      }

      await button(page, "Use this model").click();
      await run(page, /error/i);
      await expect(turns(page)).toContainText(explanation);
      await expect(turns(page)).not.toContainText("Retry 1");
    },
  );
}

test("an experiment and a lesson name a server without CORS too @extended", async ({ page }) => {
  const experiment = { scenarios: ["weather"], variants: [{ name: "A" }, { name: "B" }], repeats: 1 };
  await open(page, "greeting");
  await connect(page, await withoutCors());

  await importFile(page, "cors.experiment.yaml", JSON.stringify(experiment));
  await button(page, "Run 2").click();
  await expect(page.getByRole("main")).toContainText(REFUSES_PAGE);

  await page.goto("./#/learn/lockstep?at=2");
  await button(page, "Run on scripted").click();
  await expect(page.getByRole("main")).toContainText(REFUSES_PAGE);
});

test("a connection that drops is retried, and not blamed on CORS @extended", async ({ page }) => {
  let isDropping = true;
  const reply = { choices: [{ delta: { content: "Back again." }, finish_reason: "stop" }] };
  const url = await serving((response) => {
    if (response.req.method === "POST" && isDropping) response.destroy();
    else response.writeHead(200, ANY_REQUEST).end(`data: ${JSON.stringify(reply)}\n\n`);
  });

  await open(page, "greeting");
  await connect(page, url);
  await button(page, "Run").first().click();
  await expect(turns(page)).toContainText("its answer did not reach this page");

  isDropping = false;
  await expect(turns(page)).toContainText("Back again.");
});

test("a key in the address reaches the server, and nothing that is kept or copied", async ({ page, context }) => {
  const { url, requests } = await modelServer(() => says("Showers."));
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "greeting");
  await connect(page, `${url.replace("//", "//me:sesame@")}/chat/completions?key=sesame`);
  await run(page);
  expect(requests.at(-1).url).toBe("/v1/chat/completions?key=sesame");

  await tab(page, "Request");
  await region(page, "Context").getByLabel("Show").selectOption({ label: "Wire body" });
  await button(page, "Copy as curl").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`'${url}/chat/completions'`);

  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("No likely secrets");
  expect(String(await downloaded(page, () => button(page, "Download").click()))).not.toContain("sesame");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("sesame");
});

test("what is typed outlasts Escape and Back, until it is discarded @extended", async ({ page }) => {
  const url = await withoutCors();
  await page.goto("./#/runs");
  await open(page, "greeting");
  const dialog = await fillConnection(page, url);
  await dialog.getByText("Sampling", { exact: true }).click();
  await dialog.getByLabel("Extra body fields").fill('{"top_k": ');
  await expect(button(page, "Use this model")).toBeDisabled();

  await page.keyboard.press("Escape");
  await page.goBack();
  await page.goForward();
  await button(page, "Connect a model").click();
  await dialog.getByText("Sampling", { exact: true }).click();
  await expect(dialog.getByLabel("Address")).toHaveValue(url);
  await expect(dialog.getByLabel("Extra body fields")).toHaveValue('{"top_k": ');
  await expectAccessible(page);

  await button(page, "Discard changes").click();
  await expect(dialog.getByLabel("Address")).toHaveValue("http://localhost:11434/v1");
  await expect(dialog.getByLabel("Extra body fields")).toHaveValue("");
});
