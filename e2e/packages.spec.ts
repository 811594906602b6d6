import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { button, downloaded, expectAccessible, expectOwnScenario, importFile, open, tab } from "./support/page";
import { expect, test } from "./support/test";

const json = JSON.stringify;

const PROJECT = {
  "package.json": json({ type: "module", dependencies: { price: "1" }, devDependencies: { vitest: "4" } }),
  "gross.test.js": `import { expect, test } from "vitest";
import { gross } from "price";
test("gross", () => expect(gross(8)).toBe(10));`,
  "node_modules/price/package.json": json({ version: "1.2.0", type: "module", dependencies: { rate: "1" } }),
  "node_modules/price/index.js": 'import rate from "rate";\nexport const gross = (net) => net + net * rate;',
  "node_modules/rate/index.js": "module.exports = 0.25;",
  "node_modules/vitest/index.js": "throw new Error();",
};

async function runTests(page) {
  await tab(page, "Tests");
  await button(page, "Run tests").click();
}

test("a project's dependencies are imported, outlast a reload, and go to another browser as a file", async ({
  page,
  browser,
}, { outputDir }) => {
  const folder = join(outputDir, "shop");
  for (const [path, text] of Object.entries(PROJECT)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }

  await open(page, "greeting");
  await button(page, "Import").click();
  await page.locator("input[webkitdirectory]").setInputFiles(folder);
  await expect(page.getByRole("checkbox", { name: "Include dependencies" })).toBeChecked();
  await expectAccessible(page);
  await button(page, "Start a scenario with them").click();
  await expectOwnScenario(page);

  await tab(page, "Files");
  await expect(page.getByRole("note")).toHaveText("Packages: price@1.2.0· 1 kB");
  await expect(button(page, "index.js")).toHaveCount(0);
  await runTests(page);
  await expect(page.getByText("1 passed")).toBeVisible();

  await page.reload();
  await runTests(page);
  await expect(page.getByText("1 passed")).toBeVisible();

  await button(page, "Share").click();
  const scenario = await downloaded(page, () => button(page, "Download").click());
  const packages = await downloaded(page, () => button(page, "Download packages").click());

  const elsewhere = await browser.newPage();
  await open(elsewhere, "greeting");
  await importFile(elsewhere, "shop.yaml", scenario);
  await expectOwnScenario(elsewhere);
  await runTests(elsewhere);
  await expect(elsewhere.getByRole("alert")).toContainText("(price@1.2.0) are not in this browser");

  await importFile(elsewhere, "packages.json", packages);
  await button(elsewhere, "Done").click();
  await elsewhere.reload();
  await runTests(elsewhere);
  await expect(elsewhere.getByText("1 passed")).toBeVisible();
  await elsewhere.close();
});
