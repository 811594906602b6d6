// Checks: the form that edits them, and their results wherever a run's stop is shown.

import { connect, modelServer, says } from "./support/model";
import { button, call, expectAccessible, openScenario, region, run, runButton, status, turns } from "./support/page";
import { expect, test } from "./support/test";

const verdict = (pass, reason) => JSON.stringify({ pass, reason });
const results = (place) => place.getByRole("list", { name: "Checks" }).getByRole("listitem");
const outcomes = (place) => results(place).getByRole("img");
const form = (page) => page.getByRole("dialog", { name: "Checks" });
const box = (page, name) => form(page).getByRole("textbox", { name, exact: true });
const openForm = (page) =>
  region(page, "Setup")
    .getByRole("button", { name: /^Checks/ })
    .click();
const openRuns = (page) => page.getByRole("link", { name: "Runs" }).click();

async function add(page, kind) {
  await button(page, "Add a check").click();
  await button(page, kind).click();
}

async function expectOutcomes(place, expected) {
  await expect(outcomes(place)).toHaveCount(expected.length);
  for (const [at, outcome] of expected.entries()) await expect(outcomes(place).nth(at)).toHaveAccessibleName(outcome);
}

/** A reply that is held back until the test lets it go. */
function held() {
  const gate = {};
  gate.reply = new Promise((resolve) => (gate.release = (text) => resolve(says(text))));
  return gate;
}

const support = {
  vars: { order: "A-104" },
  task: "Where is {{order}}?",
  tools: [{ name: "get_order", result: "Shipped." }],
  script: [{ say: "{{order}} will be with you by Friday." }],
  replies: { judge: [{ say: verdict(false, "It promises Friday.") }] },
  expect: { answerContains: "{{order}}", called: ["get_order"], rubric: "It promises no date." },
};

test("failed checks show in the status, at a moment of their own in Turns, after a reload and in Runs", async ({
  page,
}) => {
  const current = turns(page).locator("[aria-current]");
  await openScenario(page, support);
  await run(page, "Finished · 2 of 3 checks failed");
  const finished = page.url();
  await expect(region(page, "Timeline").getByTitle("✕ checks 1/3")).toBeVisible();

  await button(page, "Back").click();
  await expect(current).toHaveText("Finished: final answer");
  await button(page, "Next error").click();
  await expect(current).toContainText("The agent calls get_order");

  await page.keyboard.press("Home");
  await page.keyboard.press("ControlOrMeta+f");
  await page.keyboard.type("promises friday");
  await page.keyboard.press("Enter");
  await expect(current).toContainText("Scripted judge: It promises Friday.");

  await page.goto(finished);
  await page.reload();
  await expect(status(page)).toHaveText("Finished · 2 of 3 checks failed");
  await expect(turns(page)).toContainText("Where is A-104?");
  await expectOutcomes(turns(page), ["Passed", "Failed", "Failed"]);
  await expect(results(turns(page))).toContainText([
    "The answer contains A-104",
    "No tool was called.",
    "Scripted judge: It promises Friday.",
  ]);

  await button(page, "The judge's request and reply").click();
  await expect(results(turns(page)).last()).toContainText(/Statement: It promises no date\..*"pass":false/s);
  await expectAccessible(page);

  await openRuns(page);
  await expect(page.getByRole("list", { name: "Runs" })).toContainText(/Where is A-104\?.*2 of 3 checks failed/);
});

test("Compare puts two runs' checks side by side, and shows their variables and output @extended", async ({ page }) => {
  await openScenario(page, support);
  await run(page);
  await openScenario(page, {
    ...support,
    vars: { order: "B-7" },
    output: { schema: { type: "string" } },
    script: [call("get_order"), { say: '"{{order}} has shipped."' }],
    replies: { judge: [{ say: verdict(true, "No date is given.") }] },
  });
  await run(page, "Finished · 4 of 4 checks passed");

  await openRuns(page);
  for (const order of ["A-104", "B-7"]) await page.getByLabel(`Select Where is ${order}?`).check();
  await page.getByText("Compare", { exact: true }).click();

  await expect(region(page, "First run")).toContainText("2 of 3 checks failed");
  await expectOutcomes(page.getByRole("group", { name: "First run" }), ["Passed", "Failed", "Failed"]);
  await expectOutcomes(page.getByRole("group", { name: "Second run" }), Array(4).fill("Passed"));
  await expectAccessible(page);

  await page.getByRole("button", { name: /^Settings that differ.*vars.*output/ }).click();
  await expect(page.getByRole("main")).toContainText(/"order": "A-104".*"order": "B-7"/s);
  await expect(page.getByRole("main")).not.toContainText("Where is {{order}}");
});

test("checks are added in the form, and an empty one is not counted", async ({ page }) => {
  await openScenario(page, { script: [{ say: '{ "intent": "refund" }' }] });
  await openForm(page);

  await add(page, "The answer contains");
  await page.keyboard.type("refund");
  await add(page, "The answer's JSON has");
  await page.keyboard.type('{ "intent": "return" }');
  await add(page, "The answer does not contain");
  await expect(form(page)).toContainText("This is empty, so it is not in use.");
  await add(page, "Code returns true");
  await box(page, "Code returns true").fill("return answer.length < 400;");
  await expectAccessible(page);

  await button(page, "Remove “The answer contains”").click();
  await button(page, "Undo").click();
  await expect(box(page, "The answer contains")).toHaveValue("refund");

  await page.keyboard.press("Escape");
  await run(page, "Finished · 1 of 3 checks failed");
  await expectOutcomes(turns(page), ["Passed", "Failed", "Passed"]);
});

test("half-typed JSON, a misspelt schema and a broken pattern are named, and outlast a reload @extended", async ({
  page,
}) => {
  await openScenario(page, { script: [{ say: "Hello." }], expect: { answerMatches: "^H" } });
  await openForm(page);
  await box(page, "The answer matches a pattern").fill("^(H");
  await add(page, "The answer follows a schema");
  await page.keyboard.type('{ "type": ');

  await page.reload();
  await openForm(page);
  await expect(box(page, "The answer follows a schema")).toHaveValue('{ "type": ');
  await expect(form(page).getByRole("alert")).toContainText([/not a regular expression/, /not JSON yet.*not in use/]);

  await box(page, "The answer follows a schema").fill('{ "requierd": ["intent"] }');
  await expect(form(page).getByRole("alert").last()).toContainText("Did you mean “required”? It is not in use");
  await expectAccessible(page);
});

test("Setup counts a file's checks, the form shows them in full, and an edit keeps the rest @extended", async ({
  page,
}) => {
  await openScenario(page, {
    files: { "a.txt": "one two" },
    script: [call("view_file", { path: "a.txt" }), { say: "Read." }],
    expect: {
      called: [{ tool: "view_file", args: { path: "a.txt" }, ok: true, outputContains: "two" }],
      files: { "a.txt": { contains: ["one", "two"] }, "b.txt": null },
    },
  });
  await button(region(page, "Setup"), "Checks 4").click();
  await expect(box(page, "Its arguments include")).toHaveValue(/"path": "a.txt"/);
  await expect(box(page, "It contains (2)")).toHaveValue("two");

  await box(page, "It does not contain").fill("one");
  await page.keyboard.press("Escape");
  await run(page, "Finished · 1 of 5 checks failed");
  await expect(results(turns(page))).toContainText(["a.txt does not contain one", "There is no file b.txt"]);
});

test("a run that is reloaded while it is judged is not checked until asked, and a judge can be asked again @extended", async ({
  page,
}) => {
  const first = held();
  const replies = [says("It has shipped."), first.reply, says("Looks fine!"), says(verdict(true, "No date."))];
  const { url } = await modelServer(() => replies.shift());
  await openScenario(page, { expect: { rubric: "It promises no date." } });
  await connect(page, url);

  await runButton(page).click();
  await expect(status(page)).toHaveText("Checking…");
  await expect.poll(() => replies.length).toBe(2);
  await page.reload();
  first.release("Too late.");
  await expect(status(page)).toHaveText("Finished · not checked");

  await button(page, "Check it now").click();
  await expect(status(page)).toHaveText("Finished · 1 of 1 check not judged");
  await button(page, "Check again").click();
  await expect(status(page)).toHaveText("Finished · 1 of 1 check passed");
  await expect(button(page, "Check again")).toBeHidden();
});

test("a run that the first release stored is listed as not checked @extended", async ({ page }) => {
  await openScenario(page, support);
  await run(page);
  await openRuns(page);

  await page.evaluate(async () => {
    const settled = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const transaction = (await settled(indexedDB.open("loopglass"))).transaction(["runs", "events"], "readwrite");
    const [runs, events] = ["runs", "events"].map((name) => transaction.objectStore(name));
    const [{ standing, ...info }] = await settled(runs.getAll());
    const journal = (await settled(events.getAll())).flatMap((batch) => JSON.parse(batch));

    runs.put(info, info.id);
    events.clear();
    events.put(JSON.stringify(journal.filter(({ type }) => type !== "run.checked")), [info.id, 0]);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  });
  await page.reload();
  await expect(page.getByRole("list", { name: "Runs" })).toContainText("Finished · not checked");

  await page.getByRole("link", { name: "Where is A-104?" }).click();
  await button(page, "Check it now").click();
  await expect(status(page)).toHaveText("Finished · 2 of 3 checks failed");
});

test("a simulated user is set up in the form, is labelled, and shows what it was asked", async ({ page }) => {
  await openScenario(page, {
    script: [{ say: "Which order?" }, { say: "Refunded." }],
    replies: { user: [{ say: "I lost the number." }, { say: "[END]" }] },
    expect: { answerContains: "Refunded" },
  });
  await openForm(page);
  await button(page, "Add a simulated user").click();
  await page.keyboard.type("You want a refund.");
  await box(page, "Turns, at most").fill("3");
  await page.keyboard.press("Escape");

  await run(page, "Finished · 1 of 1 check passed");
  await expect(turns(page)).toContainText(/Simulated userI lost the number\..*Simulated userHas nothing more to say/s);
  await button(page, "Its request and reply").first().click();
  await expect(turns(page)).toContainText("You want a refund.");
  await expectAccessible(page);
});

test("a simulated user that fails says why, and can be asked to go on @extended", async ({ page }) => {
  const replies = ["Which order?", "", "A-104.", "Refunded."];
  const { url } = await modelServer(() => says(replies.shift()));
  await openScenario(page, { user: [{ simulate: "You want a refund.", turns: 1 }] });
  await connect(page, url);

  await run(page, "Finished, but the simulated user failed");
  await expect(turns(page)).toContainText("The simulated user's message was empty");
  await button(page, "Go on with it").click();
  await expect(turns(page)).toContainText("Refunded.");
  await expect(status(page)).toHaveText("Finished: final answer");
  await expect(button(page, "Go on with it")).toBeHidden();
});
