// A real connection from the Worker to a server on another origin.

import { createServer } from "node:http";
import { connect, fillConnection, listening, modelServer, says } from "./support/model";
import { button, downloaded, expectAccessible, open, region, run, runButton, status, tab, turns } from "./support/page";
import { expect, extendedAfterFirst, test } from "./support/test";

const KEY = "test-key-0123456789";
const paris = { id: "c1", name: "get_weather", arguments: '{"city":"Paris"}' };
const cors = { "access-control-allow-origin": "*", "access-control-allow-headers": "authorization, content-type" };

async function strictServer(answer) {
  const server = createServer((request, response) =>
    request.method === "OPTIONS" ? response.writeHead(204, cors).end() : answer(response),
  );
  return `${await listening(server)}/v1`;
}

for (const [index, api] of ["Chat Completions", "Responses"].entries()) {
  test(
    `${api}: a run goes over the wire, and the key stays out of everything that is kept`,
    extendedAfterFirst(index),
    async ({ page }) => {
      const { url, requests } = await modelServer((_body, replies) =>
        replies === 0 ? says("", [paris]) : says("Showers."),
      );
      await open(page, "weather");
      await connect(page, url, { api, key: KEY });
      await run(page);

      await expect(turns(page)).toContainText("Showers.");
      expect(requests.at(-1).headers.authorization).toBe(`Bearer ${KEY}`);

      await tab(page, "Request");
      await page.getByLabel("Show").selectOption({ label: "Wire body" });
      await expect(region(page, "Context")).toContainText(
        api === "Responses" ? '"function_call_output"' : '"tool_call_id": "c1"',
      );

      await button(page, "Share").click();
      expect(String(await downloaded(page, () => button(page, "Download").click()))).not.toContain(KEY);
      expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(KEY);
    },
  );
}

test("Anthropic: the preset lists models, and a run sends its thinking back", async ({ page }) => {
  const thinking = "Paris first.";
  const { url, requests } = await modelServer((_body, replies) =>
    replies === 0 ? { message: { ...says("", [paris]).message, reasoning: thinking } } : says("Showers."),
  );
  await open(page, "weather");
  await button(page, "Connect a model").click();

  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Server").selectOption({ label: "Anthropic" });
  await expect(dialog.getByLabel("API", { exact: true })).toHaveValue("anthropic");
  await dialog.getByLabel("Address").fill(`${url}/messages`);
  await dialog.getByLabel("API key").fill(KEY);
  await button(page, "List models").click();
  await expect(dialog.getByLabel("Model", { exact: true })).toHaveValue("scripted");
  await button(page, "Test connection").click();
  await expect(dialog.getByRole("status")).toContainText("called a tool");
  await dialog.getByRole("button", { name: "Sampling" }).click();
  await expect(dialog.getByLabel("Token limit")).toBeVisible();
  await expect(dialog.getByLabel("Seed")).toBeHidden();

  await button(page, "Use this model").click();
  await run(page);
  await expect(turns(page)).toContainText("Showers.");

  const sent = requests.filter(({ method }) => method !== "OPTIONS");
  expect(sent.map(({ url: path, headers }) => [path, headers["x-api-key"], headers.authorization])).toEqual([
    ["/v1/models?limit=1000", KEY, undefined],
    ...Array(3).fill(["/v1/messages", KEY, undefined]),
  ]);

  await tab(page, "Request");
  await page.getByLabel("Show").selectOption({ label: "Wire body" });
  await expect(region(page, "Context")).toContainText(`"thinking": "${thinking}"`);
  await expect(region(page, "Context")).toContainText('"tool_use_id": "c1"');

  await button(page, "Share").click();
  expect(String(await downloaded(page, () => button(page, "Download").click()))).not.toContain(KEY);
});

test("a key goes only to the origin that it was typed for", async ({ page }) => {
  const first = await modelServer(() => says("One."));
  const second = await modelServer(() => says("Two."));
  await open(page, "greeting");
  const dialog = await fillConnection(page, first.url, { key: KEY });
  await dialog.getByLabel("Address").fill(second.url);
  await button(page, "List models").click();

  await expect(dialog).toContainText("The server lists 1 model.");
  await expectAccessible(page);
  expect(second.requests.map(({ headers }) => headers.authorization).filter(Boolean)).toEqual([]);
});

test("a retry counts down, and a cancel in mid-stream keeps the partial text and closes the connection @extended", async ({
  page,
}) => {
  let count = 0;
  let isClosed = false;
  const url = await strictServer((response) => {
    if (response.req.method !== "POST" || ++count === 1)
      return response
        .writeHead(503, { ...cors, "retry-after": "2", "access-control-expose-headers": "retry-after" })
        .end();

    response.on("close", () => (isClosed = true)).writeHead(200, { ...cors, "content-type": "text/event-stream" });
    response.write(`data: ${JSON.stringify({ choices: [{ delta: { content: "Half a thou" } }] })}\n\n`);
  });

  await open(page, "greeting");
  await connect(page, url);
  await runButton(page).click();
  await expect(turns(page)).toContainText(/Retry 1 in \d s/);
  await expect(turns(page)).toContainText("Half a thou");

  await button(page, "Cancel").click();
  await expect(status(page)).toHaveText("Cancelled");
  await expect(turns(page)).toContainText("Half a thou");
  await expect.poll(() => isClosed).toBe(true);
});

test("testing a connection tells its faults apart", async ({ page }) => {
  const refusing = (code, message) =>
    strictServer((response) => response.writeHead(code, cors).end(JSON.stringify({ error: { message } })));
  const closed = createServer();
  const dead = await listening(closed);
  closed.close();

  const cases = [
    [`${dead}/v1`, "cannot be reached"],
    [`${await listening(createServer((_request, response) => response.end()))}/v1`, "is running, but does not accept"],
    [await refusing(401, "No."), "wants an API key, and none was sent"],
    [await refusing(404, 'model "scripted" not found'), "does not know the model"],
    [await refusing(400, "scripted does not support tools"), "does not take tools"],
  ];

  await open(page, "greeting");
  const dialog = await fillConnection(page, dead);
  for (const [url, explanation] of cases) {
    await dialog.getByLabel("Address").fill(url);
    await button(page, "Test connection").click();
    await expect(dialog.getByRole("alert").filter({ hasText: explanation })).toBeVisible();
  }

  await dialog.getByLabel("Address").fill(`${cases[2][0]}/chat/completions`);
  await dialog.getByLabel("API key").fill("wrong");
  await button(page, "Test connection").click();
  await expect(dialog.getByRole("alert").filter({ hasText: "refused the API key" })).toBeVisible();
});
