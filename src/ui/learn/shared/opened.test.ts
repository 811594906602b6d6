import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { claimName, forget, keep, latestFirst, useOpened } from "./opened";

let items;

const lesson = (name, openedAt, size = 10) => ({
  name,
  link: "x".repeat(size),
  title: name,
  goal: "",
  pages: 3,
  openedAt,
});
const listed = () => latestFirst(useOpened.getState()).map(({ name }) => name);

beforeEach(() => {
  items = new Map();
  vi.stubGlobal("localStorage", { getItem: (key) => items.get(key), setItem: (key, text) => items.set(key, text) });
});
afterEach(() => vi.unstubAllGlobals());

test("a lesson is named by its checksum, and another with the same checksum by its digest", () => {
  const digests = ["0123abcd11", "0123abcd22", "0123abcd11", "0123abcd22"];
  expect(digests.map(claimName)).toEqual([
    "shared.0123abcd",
    "shared.0123abcd22",
    "shared.0123abcd",
    "shared.0123abcd22",
  ]);
});

test("a lesson that is opened again moves to the front, and one that is removed leaves storage", () => {
  for (const each of [lesson("a", 1), lesson("b", 2), lesson("gone", 3), lesson("a", 4)]) keep(each);
  forget("gone");

  expect(listed()).toEqual(["a", "b"]);
  expect(items.get("loopglass.openedLessons")).not.toContain("gone");
});

test("what another tab has opened is kept", () => {
  items.set("loopglass.openedLessons", JSON.stringify({ state: { theirs: lesson("theirs", 1) } }));
  keep(lesson("ours", 2));

  expect(listed()).toEqual(["ours", "theirs"]);
});

test("the oldest make room, and a lesson that is too large displaces none", () => {
  for (const [at, name] of [..."abcdef"].entries()) keep(lesson(name, at, 190_000));
  keep(lesson("huge", 9, 300_000));

  expect(listed()).toEqual([..."fedcb"]);
});
