import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { newJournal } from "../runner/session";
import { withDatabase } from "./database";
import { dropExperiment, saveExperiment } from "./experiment-store";
import { holdPackages, storeIfNamed, storeUntilNamed } from "./package-store";
import { describeRun } from "./run-info";
import { appendEvents, deleteStoredRun } from "./run-store";
import { deleteDraft, saveEdits } from "./scenario-store";

const FILES = { "node_modules/a/index.js": "module.exports = 1;" };
const naming = (digit) => ({ task: "Test.", packages: { id: digit.repeat(32), names: ["a"], bytes: 19 } });

async function copies() {
  const values = await withDatabase(async (it) => [...(await it.getAll("files")), ...(await it.getAll("events"))]);
  return values.filter((value) => JSON.stringify(value ?? "").includes("module.exports")).length;
}

function storeRun(scenario, id) {
  const events = newJournal(scenario, "embedded");
  return appendEvents(describeRun(events, { id }), events);
}

test("many runs and trials hold one copy, which goes with the last of them", async () => {
  const scenario = naming("a");
  holdPackages(scenario.packages.id, FILES);
  expect(await copies()).toBe(0);

  await saveEdits("mine", [], { scenario });
  await storeRun(scenario, "run");
  for (let trial = 0; trial < 20; trial += 1) await storeRun(scenario, `experiment-${trial}`);
  expect(await copies()).toBe(1);

  await deleteDraft("mine");
  await deleteStoredRun("run");
  expect(await copies()).toBe(1);

  await dropExperiment("experiment");
  expect(await copies()).toBe(0);
});

test.each([
  ["deleting its run", (scenario) => storeRun(scenario, "x"), () => deleteStoredRun("x")],
  ["deleting its scenario", (scenario) => saveEdits("x", [], { scenario }), () => deleteDraft("x")],
  [
    "deleting an experiment that holds its scenario",
    (scenario) => saveExperiment("x", [], { id: "x", experiment: { scenarios: [scenario] } }),
    () => dropExperiment("x"),
  ],
  [
    "an edit that names them no more",
    (scenario) => saveEdits("y", [], { scenario }),
    () => saveEdits("y", [{ fields: { packages: undefined } }]),
  ],
])("%s frees them", async (_name, store, remove) => {
  holdPackages(naming("0").packages.id, FILES);

  await store(naming("0"));
  expect(await copies()).toBe(1);
  await remove();
  expect(await copies()).toBe(0);
});

test("packages that come later are stored only if something names them", async () => {
  const scenario = naming("f");
  await saveEdits("waiting", [], { scenario });

  for (const { packages } of [scenario, naming("1")]) {
    holdPackages(packages.id, FILES);
    await storeIfNamed(packages.id);
  }
  expect(await copies()).toBe(1);
});

test("the last four packages files wait in storage for something to name them, and then go with it", async () => {
  const before = await copies();
  for (const digit of "23456") {
    holdPackages(digit.repeat(32), FILES);
    await storeUntilNamed(digit.repeat(32));
  }
  await deleteDraft("another");
  expect(await copies()).toBe(before + 4);

  await saveEdits("linked", [], { scenario: naming("6") });
  await deleteDraft("linked");
  expect(await copies()).toBe(before + 3);
});
