// The frame of the page: its panels, languages, keys and addresses.

import { button, region } from "./support/page";
import { expect, test } from "./support/test";

const widthOf = async (locator) => Math.round((await locator.boundingBox()).width);

test("panels fit a small laptop, resize, maximise, and become tabs on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("./");
  for (const name of ["Setup", "Turns and tool calls", "Plan", "Context", "Timeline"]) {
    await expect(region(page, name)).toBeInViewport({ ratio: 0.99 });
  }

  const before = await widthOf(region(page, "Setup"));
  const divider = page.getByRole("separator", { name: "Resize Setup" });
  const { x, y } = await divider.boundingBox();
  await divider.hover({ position: { x: 4, y: 100 } });
  await page.mouse.down();
  await page.mouse.move(x + 64, y + 100);
  await page.mouse.up();
  await page.reload();
  await expect.poll(() => widthOf(region(page, "Setup"))).toBe(before + 60);

  await divider.press("Home");
  await expect.poll(() => widthOf(region(page, "Setup"))).toBeLessThan(before);

  await button(page, "Maximise Plan").click();
  await expect(region(page, "Setup")).toBeHidden();
  await expect(region(page, "Timeline")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(region(page, "Setup")).toBeVisible();

  await page.setViewportSize({ width: 390, height: 780 });
  await page.getByRole("tab", { name: "Turns" }).press("ArrowRight");
  await expect(region(page, "Plan")).toBeVisible();
  await expect(region(page, "Turns and tool calls")).toBeHidden();
  await expect(region(page, "Timeline")).toBeInViewport({ ratio: 0.99 });
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page follows the browser until the user chooses, and then remembers", async ({ page }) => {
    await page.goto("./");
    await expect(region(page, "时间线")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");

    await button(page, "English").click();
    await page.reload();
    await expect(region(page, "Timeline")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

test("an unknown address leads home, where ? lists the keys", async ({ page }) => {
  await page.goto("./#/nowhere");
  await page.getByRole("link", { name: "Open the Playground" }).click();
  await button(page, "Maximise Plan").press("?");

  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toContainText("Restore a maximised panel");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(button(page, "Maximise Plan")).toBeFocused();

  await page.goBack();
  await expect(page.getByRole("main")).toContainText("No such screen");
});
