// A model server on loopback, on another origin than the page's.

import { once } from "node:events";
import { createMockServer } from "../../src/gateway/server.fixture";
import { button } from "./page";

export const says = (content, calls = []) => ({ message: { role: "assistant", content, calls }, truncated: false });

export async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  server.unref();
  return `http://127.0.0.1:${server.address().port}`;
}

export async function modelServer(respond) {
  const server = createMockServer(respond);
  const requests = [];
  server.on("request", (request) => requests.push(request));

  return { requests, url: `${await listening(server)}/v1` };
}

export async function fillConnection(page, url, { api = "Chat Completions", key = "" } = {}) {
  await button(page, "Connect a model").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Address").fill(url);
  await dialog.getByLabel("API key").fill(key);
  await dialog.getByLabel("Model", { exact: true }).fill("scripted");
  await dialog.getByLabel("API", { exact: true }).selectOption({ label: api });

  return dialog;
}

export async function connect(page, url, options = {}) {
  await fillConnection(page, url, options);
  await button(page, "Use this model").click();
}
