// The paths on which engines differ most: WebAssembly, Workers and their lazy chunks, streams and storage.

import { writeFileSync } from "node:fs";
import { modelServer, says } from "../e2e/support/model";
import { tinyModel } from "../e2e/support/tiny-model";
import { button, ENTER, field, link, region, role } from "./support/tab";
import { expect, test } from "./support/test";

const STATUS = region("Timeline") + role("status");
const TURNS = region("Turns and tool calls");
const STORED_RUNS = `//main//a[contains(@href, "run=")]`;

async function run(tab) {
  await tab.click(button("Run"));
  await tab.shows(STATUS, /Finished|Failed|Blocked/);

  expect(await tab.texts(STATUS)).toEqual([expect.stringMatching(/^Finished/)]);
}

async function storedEvents() {
  const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await resultOf(indexedDB.open("loopglass"));

  return String(await resultOf(database.transaction("events").objectStore("events").getAll()));
}

test("the first scenario runs real tests, which fail and then pass", async ({ tab }) => {
  await tab.open("./");
  await run(tab);

  await tab.shows(TURNS, "All six tests pass.");
  await tab.click(button("Tests"));
  await tab.shows(role("tabpanel"), "6 passed");
});

test("the shell keeps the workspace from one command to the next", async ({ tab }) => {
  await tab.open("./#/playground/slug-bug");
  await tab.click(button("Terminal"));

  await tab.fill(field("Command"), `node -p 6*7 | tee answer.txt${ENTER}`);
  await tab.shows(role("log"), "42");
  await tab.fill(field("Command"), `echo $(cat answer.txt) and $(ls src)${ENTER}`);
  await tab.shows(role("log"), "42 and letters.ts");
});

test("after an import, one press of Run stores one run", async ({ tab }, info) => {
  const file = info.outputPath("scenario.json");
  writeFileSync(file, JSON.stringify({ title: "Greeting", task: "Say hello.", script: [{ say: "Hello there." }] }));

  await tab.open("./");
  await tab.click(button("Import"));
  await tab.upload(`//dialog//input[@type="file"]`, file);
  await tab.shows(field("Task"), "Say hello.");
  await run(tab);

  await tab.click(link("Runs"));
  await tab.shows(STORED_RUNS, "Greeting");
  expect(await tab.texts(STORED_RUNS)).toEqual(["Greeting"]);
});

test("a model on loopback streams a tool call and an answer", async ({ tab }) => {
  const paris = { id: "c1", name: "get_weather", arguments: '{"city":"Paris"}' };
  const { url, requests } = await modelServer((_body, replies) => (replies ? says("Showers.") : says("", [paris])));

  await tab.open("./#/playground/weather");
  await tab.click(button("Connect a model"));
  await tab.fill(field("Address"), url);
  await tab.fill(`//dialog${field("Model")}`, "scripted");
  await tab.click(button("Use this model"));
  await run(tab);

  await tab.shows(TURNS, "Showers.");
  expect(requests.filter(({ method }) => method === "POST")).toHaveLength(2);
});

test("a model in the browser answers in Firefox, and WebKit says that it cannot run one", async ({ tab }, info) => {
  const file = info.outputPath("tiny.gguf");
  writeFileSync(file, tinyModel());

  await tab.open("./#/playground/slug-bug");
  await tab.click(button("Import"));
  await tab.upload(`//dialog//input[@type="file"]`, file);
  if (info.project.name === "WebKit") return tab.shows(role("alert"), "This browser lacks 64-bit WebAssembly");

  await tab.shows(TURNS, "The model runs on this computer");
  await tab.click(button("Run"));
  await tab.shows(TURNS, "list_files");
});

test("a run that waits for approval comes back after a reload, and goes on", async ({ tab }) => {
  await tab.open("./#/playground/approval");
  await tab.click(button("Run"));
  await tab.shows(STATUS, "Waiting");
  // The page shows an event without waiting for it to be stored.
  await expect.poll(() => tab.evaluate(storedEvents)).toContain("approval.asked");
  await tab.reload();

  await tab.click(button("Approve"));
  await tab.shows(TURNS, "Nothing imports notes.txt.");
  await tab.click(button("Deny"));
  await tab.shows(STATUS, "Finished");
});

test("a lesson shows a request as one text, and judges a loop", async ({ tab }) => {
  await tab.open("./#/learn/build-calling/3");
  await tab.shows(role("tabpanel"), "The model writes from here");

  await tab.open("./#/learn/build-calling/7");
  for (const name of ["Hint", "Hint", "Show the solution", "Check"]) await tab.click(button(name));
  await tab.shows(role("status"), "That works.");
});
