import { expect, test } from "vitest";
import { headersFor, PAGE_POLICY } from "./headers";

const policyOf = (script) => headersFor(`/some/folder/assets/${script}-Ab_d-123.js`)["Content-Security-Policy"];

test("only llama.cpp's Worker may run scripts from blobs", () => {
  const scripts = ["llama", "main", "probe", "sandbox-browser", "index", "not-llama"];
  expect(scripts.filter((script) => /script-src[^;]*blob:/.test(policyOf(script)))).toEqual(["llama"]);
  expect(policyOf("not-llama")).toBe(PAGE_POLICY);
});

test("llama.cpp's Worker may reach no other host", () => {
  expect(policyOf("llama")).not.toMatch(/http|\*/);
});
