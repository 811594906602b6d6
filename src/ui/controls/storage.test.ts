import { afterEach, expect, test, vi } from "vitest";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import { remembered, useUnsaved } from "./storage";

const openStore = () => create(persist(() => ({ task: "" }), remembered("draft")));

function refuse() {
  throw new DOMException("No room", "QuotaExceededError");
}

afterEach(() => vi.unstubAllGlobals());

test("state comes back after a reload", () => {
  const items = new Map();
  vi.stubGlobal("localStorage", { getItem: (key) => items.get(key), setItem: (key, text) => items.set(key, text) });

  openStore().setState({ task: "修复" });

  expect(openStore().getState().task).toBe("修复");
  expect(useUnsaved.getState().draft).toBe(false);
});

test.each([
  ["blocked", refuse],
  ["damaged and full", () => "{"],
])("with storage %s, state stays in memory and is marked unsaved", (_, getItem) => {
  vi.stubGlobal("localStorage", { getItem, setItem: refuse });
  const store = openStore();

  store.setState({ task: "kept" });

  expect(store.getState().task).toBe("kept");
  expect(useUnsaved.getState().draft).toBe(true);
});
