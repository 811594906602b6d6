// A stored cover is given only while it is true, and goes with its run.

import "fake-indexeddb/auto";
import { beforeEach, expect, test } from "vitest";
import { newJournal } from "../runner/session";
import { loadCover, storeCover } from "./cover-store";
import { coverKey, withDatabase } from "./database";
import { dropExperiment } from "./experiment-store";
import { describeRun } from "./run-info";
import { appendEvents, deleteStoredRun, loadRun } from "./run-store";

const ID = "covered-1";
const COVER = { last: 0 };
const events = newJournal({ task: "Go." }, "embedded");
const later = { seq: 1, at: 0, type: "cancel.requested" };
const info = describeRun(events, { id: ID });

const isStored = () => withDatabase(async (it) => (await it.count("events", coverKey(ID))) > 0);

beforeEach(async () => {
  await appendEvents(info, events);
  await storeCover(ID, "this build", COVER);

  return () => deleteStoredRun(ID);
});

test("a cover is for the build that made it, and is no part of the journal", async () => {
  expect(await loadCover(ID, "this build")).toEqual(COVER);
  expect(await loadCover(ID, "a later build")).toBeUndefined();
  expect((await loadRun(ID)).events).toEqual(events);
});

test.each([
  ["goes on", () => appendEvents(info, [later])],
  ["is deleted", () => deleteStoredRun(ID)],
  ["is deleted with its experiment", () => dropExperiment("covered")],
])("a cover is removed when its run %s, and a slow tab cannot bring it back", async (_, change) => {
  await change();
  expect(await isStored()).toBe(false);

  await storeCover(ID, "this build", COVER);
  expect(await isStored()).toBe(false);
});

test("a cover is removed when its journal is written afresh", async () => {
  await appendEvents(info, [...events, later]);
  expect(await isStored()).toBe(false);
});

test.each([
  ["went on with", (database) => database.put("events", JSON.stringify([later]), [ID, 1])],
  ["deleted", (database) => database.delete("runs", ID)],
])("a cover is not given once an earlier version %s its run", async (_, change) => {
  await withDatabase(change);
  expect(await loadCover(ID, "this build")).toBeUndefined();
});
