import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { hasRefusedWork, remembered, useRefused, writeRefusedAgain } from "./remembered";

let items;
let listeners;

const openTab = (rules?) => remembered<Record<string, unknown>>("notes", {}, rules);
const tellTabs = () => listeners.forEach((listen) => listen({ key: "loopglass.notes" }));

function refuse() {
  throw new DOMException("No room", "QuotaExceededError");
}

beforeEach(() => {
  items = new Map();
  listeners = [];
  vi.stubGlobal("localStorage", { getItem: (key) => items.get(key), setItem: (key, text) => items.set(key, text) });
  vi.stubGlobal("addEventListener", (_, listen) => listeners.push(listen));
});
afterEach(() => vi.unstubAllGlobals());

test("state comes back after a reload", () => {
  openTab().setState({ task: "修复" });

  expect(openTab().getState().task).toBe("修复");
  expect(useRefused.getState().notes).toBeUndefined();
});

test("what the first release stored is read", () => {
  items.set("loopglass.notes", '{"state":{"task":"old"},"version":0}');
  expect(openTab().getState()).toEqual({ task: "old" });
});

test("two tabs keep each other's fields, even before they have heard of them", () => {
  const [first, second] = [openTab(), openTab()];

  first.setState({ lessons: ["one"], speed: 2 });
  second.setState(({ lessons }) => ({ lessons: [...lessons, "two"] }));

  expect(openTab().getState()).toEqual({ lessons: ["one", "two"], speed: 2 });
});

test("a tab takes up what another has changed or removed", () => {
  openTab().setState({ old: 1 });
  const [first, second] = [openTab(), openTab()];

  first.setState({ old: undefined, fresh: 2 });
  tellTabs();

  expect(second.getState()).toEqual({ fresh: 2 });
});

test("a field that a tab keeps for itself is stored only when that tab changes it", () => {
  const rules = { keeps: ({ model }) => ({ model }) };
  const [first, second] = [openTab(rules), openTab(rules)];

  first.setState({ model: "first" });
  second.setState({ model: "second" });
  first.setState({ speed: 2 });
  tellTabs();

  expect([first, second, openTab(rules)].map((tab) => tab.getState().model)).toEqual(["first", "second", "second"]);
});

test.each([
  ["blocked", refuse],
  ["damaged and full", () => "{"],
])("with storage %s, state stays in memory and is marked as refused", (_, getItem) => {
  vi.stubGlobal("localStorage", { getItem, setItem: refuse });
  const store = openTab();

  store.setState({ task: "kept" });
  store.setState({ speed: 2 });

  expect(store.getState()).toEqual({ task: "kept", speed: 2 });
  expect(useRefused.getState().notes).toBeDefined();
});

test("what storage refused is written once there is room", () => {
  const store = openTab();
  vi.spyOn(localStorage, "setItem").mockImplementationOnce(refuse);

  store.setState({ task: "kept" });
  store.setState({ speed: 2 });

  expect(openTab().getState()).toEqual({ task: "kept", speed: 2 });
  expect(useRefused.getState().notes).toBeUndefined();
});

test.each([true, false])("a refused write is tried again on request, and counts as work: %s", (isWork) => {
  vi.spyOn(localStorage, "setItem").mockImplementationOnce(refuse);
  openTab({ isWork }).setState({ task: "kept" });
  expect(hasRefusedWork()).toBe(isWork);

  writeRefusedAgain();
  expect([openTab().getState(), hasRefusedWork()]).toEqual([{ task: "kept" }, false]);
});
