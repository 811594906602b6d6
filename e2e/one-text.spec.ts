// A request as one text: by the example template, by a model's own, and by one that never ends.

import { importModel } from "./support/browser-model";
import { expectAccessible, openScenario, region, run, tab } from "./support/page";
import { expect, test } from "./support/test";

const LISTING = {
  task: "What is here?",
  tools: ["list_files"],
  files: { "secret.txt": "" },
  script: [{ calls: [{ tool: "list_files" }] }, { say: "One file." }],
};

async function showOneText(page) {
  await openScenario(page, LISTING);
  await run(page);
  await tab(page, "Request");
  await region(page, "Context").getByLabel("Show").selectOption({ label: "As one text" });

  return region(page, "The one text");
}

test("the example template is labelled, and a model's own takes its place @extended", async ({ page }) => {
  const text = await showOneText(page);
  await expect(text).toContainText(/<\|im_start\|>tools.*<tool_call>.*secret\.txt.*The model writes from here$/s);
  await expect(region(page, "Context")).toContainText("An example template");
  await expectAccessible(page);

  await importModel(page);
  await expect(text).toContainText('<tools>[{"type": "function"');

  await importModel(page, { takesTools: false }, "plain");
  await expect(region(page, "Context")).toContainText("This template has no place for tools");
});

test(
  "a template that goes on for ever is stopped, and the example still works",
  { tag: "@extended" },
  async ({ page }) => {
    const text = await showOneText(page);
    // llama.cpp tries a template as it loads the model, so this one waits for the scenario's own task.
    const template = `{% for message in messages %}{{ message.content }}{% if message.content == "What is here?" %}
    {% for a in range(9999) %}{% for b in range(9999) %}{% for c in range(9999) %}{% endfor %}{% endfor %}{% endfor %}
    {% endif %}{% endfor %}`;

    await importModel(page, { template });
    await expect(region(page, "Context").getByRole("alert")).toContainText("so it was stopped", { timeout: 15_000 });

    await page.getByLabel("Chat template").selectOption("example");
    await expect(text).toContainText("<|im_start|>tools");
  },
);
