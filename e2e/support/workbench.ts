// What specs do with the Experiments screen.

import { importFile } from "./page";
import { expect } from "./test";

export const table = (page) => page.getByRole("table", { name: "Results" });
export const progress = (page) => page.getByRole("status").filter({ hasText: / of [\d,]+ runs?/ });
export const prompt = (page, letter) => page.getByRole("textbox", { name: `System prompt of ${letter}` });
export const caseRows = (page) => table(page).getByRole("rowgroup").last().getByRole("row");
export const cellsOf = (page, text) => caseRows(page).filter({ hasText: text }).getByRole("cell");

/** One for each variant. */
export const totals = (page) =>
  table(page)
    .getByRole("row")
    .nth(1)
    .getByRole("cell")
    .filter({ hasNot: page.getByRole("searchbox") });

export async function openExperiment(page, experiment) {
  await importFile(page, "my.experiment.yaml", JSON.stringify(experiment));
  await expect(table(page)).toBeVisible();
}

export async function drop(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(content)]],
  );
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
}
