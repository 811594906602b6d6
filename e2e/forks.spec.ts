// Forks of imports, edits that a fork cannot use or save, and runs whose names are unknown here.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { loopglass } from "./support/cli";
import { button, expectAccessible, importFile, launch, open, region, run, status, tab, turns } from "./support/page";
import { expect, test } from "./support/test";

const says = (role, content) => ({ role, content });
const looksUp = (id) => ({
  role: "assistant",
  tool_calls: [{ id, function: { name: "lookup", arguments: `{"order":"${id}"}` } }],
});
const opening = [
  says("system", "Be brief."),
  says("user", "Where are my orders?"),
  looksUp("a"),
  { role: "tool", tool_call_id: "a", content: "Shipped" },
];

async function openTranscript(page, ...ending) {
  await open(page, "greeting");
  await importFile(page, "chat.json", JSON.stringify([...opening, ...ending]));
  await expect(turns(page)).toContainText("Imported from");
}

async function fork(page, action, ending?: string) {
  await launch(page, action, ending);
  await expect(turns(page)).toContainText("This is a fork.");
}

test("a prompt that is edited on an import reaches its fork, which outlasts a reload", async ({ page }) => {
  await openTranscript(page, says("system", "The shop is closed."), says("assistant", "It has shipped."));
  await expect(button(page, "Fork at the cursor")).toBeHidden();
  await expect(region(page, "Context").getByRole("status")).toBeHidden();

  await region(page, "Setup").getByLabel("System prompt").fill("Answer in French.");
  await fork(page, () => button(page, "Fork at the cursor").click());
  await expect(button(page, "Fork at the cursor")).toBeHidden();

  await page.reload();
  await tab(page, "Request");
  await expect(region(page, "Context")).toContainText(/Answer in French.*Shipped.*The shop is closed/s);

  await page.getByRole("link", { name: "Compare with the original" }).click();
  await expect(page.getByRole("button", { name: /Turn 2/ })).toHaveAttribute("aria-expanded", "true");
});

test("an import forks with a source off, with an edited result that no scenario can keep, and with its prompt reset @extended", async ({
  page,
}) => {
  await openTranscript(page, says("assistant", "It has shipped."));
  const imported = page.url();
  const result = page.getByRole("checkbox", { name: /Include .*lookup/ });

  await fork(page, () => result.first().click());
  await expect(region(page, "Context")).toContainText("1 source left out");

  await page.goto(imported);
  await expect(turns(page)).not.toContainText("This is a fork.");
  await button(turns(page), "Model 1").click();
  await button(page, "Edit result and fork").click();
  await page.getByRole("dialog").getByLabel("Result", { exact: true }).fill("Lost");
  await fork(page, () => button(page.getByRole("dialog"), "Fork").click());

  await button(page, "Share").click();
  await page.getByRole("dialog").getByRole("combobox").selectOption("scenario");
  await expect(page.getByRole("dialog")).toContainText("It will not run exactly as this run did");
  await page.keyboard.press("Escape");

  await page.goto(imported);
  await expect(turns(page)).not.toContainText("This is a fork.");
  await button(region(page, "Setup"), "Reset").click();
  await fork(page, () => button(page, "Fork at the cursor").click());
  await tab(page, "Request");
  await expect(region(page, "Context")).toContainText("You are a helpful assistant.");
  await expect(button(page, "Fork at the cursor")).toBeHidden();
});

test("a fork of a transcript that ends on a call asks for the result, and offers to go on", async ({ page }) => {
  await openTranscript(page, looksUp("b"));
  await button(turns(page), "Model 2").click();
  await button(page, "Edit and fork").click();
  await fork(page, () => button(page.getByRole("dialog"), "Fork").click(), "Waiting");

  await page.getByLabel("Your answer").fill("Lost");
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("The transcript ends here");
  await expect(turns(page)).not.toContainText(/Failed|error/);

  await fork(page, () => button(page, "Play the model").last().click(), "Waiting");
  await expect(turns(page)).toContainText("You are the model");
});

test("a prompt that no later call uses is reported, with a way to use it @extended", async ({ page }) => {
  await open(page, "failing-step");
  await run(page);
  await region(page, "Setup").getByLabel("System prompt").fill("Work quietly.");
  await fork(page, () => button(page, "Fork at the cursor").click());
  await expect(turns(page)).toContainText("reached no request");

  await fork(page, () => button(page, "Fork from the start with it").click());
  await expect(turns(page)).not.toContainText("reached no request");
});

test("a run whose loop, purpose, note, source and model are unknown opens plainly @extended", async ({
  page,
}, info) => {
  await loopglass("run", "react-recovery", "--out", info.outputPath("run.json"));
  const file = JSON.parse(
    readFileSync(info.outputPath("run.json"), "utf8")
      .replace('"loop":"react"', '"loop":"debate"')
      .replace(/"purpose":"reflect","role":"aside","title":\{.*?\}/g, '"purpose":"rebuttal","role":"aside"')
      .replace(
        /"note":\{"kind":"parsed".*\}(?=\},?$)/m,
        '"note":{"kind":"debate.score","title":"Score","text":"Seven"}',
      )
      .replaceAll('"kind":"task"', '"kind":"motion"')
      .replaceAll('"origin":"scripted"', '"origin":"parrot"'),
  );
  file.checksum = createHash("sha256")
    .update(file.events.map((event) => JSON.stringify(event)).join(",\n"))
    .digest("hex");

  await open(page, "greeting");
  await importFile(page, "debate.run.json", JSON.stringify(file));
  await expect(status(page)).toContainText("Finished");
  await expect(region(page, "Setup").getByLabel("Loop")).toHaveValue("debate");
  await expect(region(page, "Context")).toContainText("motion");

  await page.keyboard.press("Home");
  await expect(turns(page)).toContainText(/Score.*Seven/s);
  await button(turns(page), "rebuttal").first().click();
  await expect(turns(page)).toContainText("parrot");
  await expectAccessible(page);

  await button(page, "Edit and fork").click();
  await button(page, "Ask again from here").click();
  await expect(page.getByRole("alert")).toContainText('no loop named "debate"');

  await page.goto("./#/runs");
  await expect(page.getByRole("main")).toContainText("debate · parrot");
});
