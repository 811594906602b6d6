// The diagnosis of addresses that no test can listen on. Nothing is sent: `fetch` fails as a browser's does.

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { explainSilence } from "./reach";

const page = { origin: () => "https://page.example", hearsFrom: async () => true };
const explain = (baseUrl) =>
  explainSilence({ connection: { preset: "lmstudio", baseUrl, model: "m", api: "chat" }, page });

beforeEach(() => vi.stubGlobal("fetch", () => Promise.reject(new TypeError("Failed to fetch"))));
afterEach(() => vi.unstubAllGlobals());

test.each([
  ["http://127.0.0.1:11434/v1", "OLLAMA_ORIGINS=https://page.example ollama serve"],
  ["http://127.0.0.1:1234/v1", "lms server start --cors"],
  ["http://127.0.0.1:8000/v1", "--allowed-origins '[\"https://page.example\"]'"],
  ["http://127.0.0.1:5000/v1", "Access-Control-Allow-Origin: https://page.example"],
])("the fix for %s follows the address, not the preset", async (baseUrl, fix) => {
  expect(await explain(baseUrl)).toMatchObject({ code: "model_cors", message: expect.stringContaining(fix) });
});

test("the headers to allow are those of the connection's protocol", async () => {
  const connection = { baseUrl: "http://127.0.0.1:5000/v1", model: "m", api: "anthropic" };
  expect((await explainSilence({ connection, page })).message).toContain("x-api-key, anthropic-version, Content-Type");
});
