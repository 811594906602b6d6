// What the specs do to get a model into the browser.

import { createServer } from "node:http";
import { listening } from "./model";
import { button, importFile, region } from "./page";
import { expect } from "./test";
import { tinyModel } from "./tiny-model";

export const modelDialog = (page) => page.getByRole("dialog", { name: "A model in this browser" });
export const activity = (page) => page.getByRole("group", { name: "The model in this browser" });

export async function importModel(page, options = {}, name = "tiny") {
  await importFile(page, `${name}.gguf`, tinyModel(options));
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(region(page, "Setup").getByLabel("Model", { exact: true })).toHaveValue("browser");
}

export async function changeSettings(page, settings) {
  await button(page, "Models in this browser").click();
  await button(modelDialog(page), "Settings").click();
  for (const [label, value] of Object.entries(settings)) await modelDialog(page).getByLabel(label).fill(String(value));
  await button(modelDialog(page), "Close").click();
}

/** Serves a file by ranges, on another origin. While `holdAt` is set, a response goes no further than that byte. */
export async function fileHost(bytes) {
  const host = { holdAt: undefined, requests: [], starts: [] };

  const server = createServer((request, response) => {
    const start = Number(/\d+/.exec(request.headers.range)[0]);
    host.requests.push(request);
    host.starts.push(start);

    response.writeHead(206, { "access-control-allow-origin": "*", "content-length": bytes.length - start });
    if (host.holdAt === undefined) response.end(bytes.subarray(start));
    else response.write(bytes.subarray(start, host.holdAt));
  });

  return Object.assign(host, { url: `${await listening(server)}/tiny.gguf`, drop: () => server.closeAllConnections() });
}
