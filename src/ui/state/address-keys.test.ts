// A key in a server's address is remembered only when other keys are.

import { afterEach, beforeEach, expect, test, vi } from "vitest";

const connection = { baseUrl: "http://me:hunter2@127.0.0.1:1/v1?key=hunter2", model: "m", api: "chat" as const };
let stored;

async function openTab() {
  vi.resetModules();
  const { prefer, usePreferences } = await import("./preferences");
  return { prefer, address: () => usePreferences.getState().connection.baseUrl };
}

beforeEach(() => {
  stored = undefined;
  vi.stubGlobal("localStorage", { getItem: () => stored, setItem: (_key, text) => (stored = text) });
});
afterEach(() => vi.unstubAllGlobals());

test("the key lasts for the visit, whoever answers, and is not stored", async () => {
  const tab = await openTab();
  tab.prefer({ model: "live", connection });
  tab.prefer({ model: "scripted" });
  tab.prefer({ speed: 2 });

  expect(tab.address()).toBe(connection.baseUrl);
  expect((await openTab()).address()).toBe("http://127.0.0.1:1/v1");
});

test("ticking Remember keys stores it, and unticking in any tab removes it for good", async () => {
  const first = await openTab();
  first.prefer({ model: "live", connection });
  first.prefer({ remembersKeys: true });
  const second = await openTab();
  expect(second.address()).toBe(connection.baseUrl);

  second.prefer({ remembersKeys: false });
  first.prefer({ speed: 2 });
  expect(stored).not.toContain("hunter2");
});

test("an address that the first release stored with a key opens, and the key leaves storage", async () => {
  stored = JSON.stringify({ state: { model: "live", connection, remembersKeys: false }, version: 0 });

  expect((await openTab()).address()).toBe(connection.baseUrl);
  expect(stored).not.toContain("hunter2");
});
