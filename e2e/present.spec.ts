// Every step of every lesson fits a projector and a phone, with what its narration names in sight.

import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { button, expectAccessible, region, turns } from "./support/page";
import { expect, test } from "./support/test";

const FOLDER = "src/scenarios/lessons";
const PROJECTOR = { width: 1280, height: 720 };
const PHONE = { width: 390, height: 844 };

const narration = (page) => page.getByRole("heading", { level: 2 }).first();
const inLanguage = (words, language) => String(words[language] ?? words);

/** Runs in the page. It trusts none of the page's own reckoning, and asks what is drawn at each character. */
function faultsOnScreen(texts: string[]) {
  const main = document.querySelector("main");
  const heading = main.querySelector("h2");

  function isDrawn(node, offset) {
    const range = new Range();
    range.setStart(node, offset);
    range.setEnd(node, offset + 1);
    const { left, top, width, height } = range.getBoundingClientRect();

    return [0.2, 0.8].every((part) =>
      node.parentElement.contains(document.elementFromPoint(left + width / 2, top + height * part)),
    );
  }

  function isReadable({ startContainer, startOffset, endContainer, endOffset, commonAncestorContainer }) {
    const walker = document.createTreeWalker(commonAncestorContainer, NodeFilter.SHOW_TEXT);
    for (let node = (walker.currentNode = startContainer); ; node = walker.nextNode()) {
      const end = node === endContainer ? endOffset : node.length;
      for (let at = node === startContainer ? startOffset : 0; at < end; at += 1)
        if (node.data[at].trim() && !isDrawn(node, at)) return false;
      if (node === endContainer) return true;
    }
  }

  const bare = (text) => String(text).replace(/\s/g, "");
  const marked = [...(CSS.highlights.get("spoken") ?? [])];
  const said = new Range();
  said.setStart(heading.firstChild, 0);
  said.setEnd(heading.firstChild, heading.textContent.length);

  return [
    ...(isReadable(said) ? [] : ["The narration is not wholly in view."]),
    ...(main.scrollHeight > main.clientHeight || main.scrollWidth > main.clientWidth ? ["The page scrolls."] : []),
    ...texts.flatMap((text) => {
      const ranges = marked.filter((range) => bare(range) === bare(text));
      if (ranges.length === 0) return `"${text}" is not on the stage.`;
      return ranges.some(isReadable) ? [] : `"${text}" is out of view.`;
    }),
  ];
}

async function expectStepsToFit(page, steps, language, next, more = async () => {}) {
  for (const [index, { say, highlight = [] }] of steps.entries()) {
    const texts = highlight.map((words) => inLanguage(words, language));

    await expect(narration(page)).toHaveText(inLanguage(say, language));
    await expect(page.getByRole("main").getByRole("region").first()).toBeVisible();
    await expect.poll(() => page.evaluate(faultsOnScreen, texts), `step ${index + 1} in ${language}`).toEqual([]);
    await more();
    await next();
  }
}

/** The stage lies between the narration and the buttons, and scrolls only if its panels do not fit. */
async function expectPanelsInView(page) {
  for (const panel of await page.getByRole("main").getByRole("region").all())
    await expect(panel).toBeInViewport({ ratio: 0.99 });
}

for (const file of readdirSync(FOLDER)) {
  const { steps, question } = parse(readFileSync(`${FOLDER}/${file}`, "utf8"));
  const name = file.replace(/^\d+-|\.yaml$/g, "");
  const tag = name === "two-protocols" ? [] : "@extended";

  test(`the lesson ${name} fits a projector and a phone, in both languages`, { tag }, async ({ page }) => {
    for (const [language, present, next] of [
      ["en", "Present", "Next"],
      ["zh", "演示", "下一步"],
    ]) {
      await page.setViewportSize(PROJECTOR);
      await page.goto(`./#/learn/${name}/1`);
      if (language === "zh") await button(page, "中文").click();

      await button(page, present).click();
      const turnPage = () => page.keyboard.press("PageDown");
      await expectStepsToFit(page, steps, language, turnPage, () => expectPanelsInView(page));

      await button(page, inLanguage(question.choices[question.answer - 1], language)).click();
      await expect(page.getByText(inLanguage(question.because, language))).toBeInViewport({ ratio: 1 });
      await expect(button(page, inLanguage(question.choices[0], language))).toBeInViewport({ ratio: 1 });
      await page.keyboard.press("Escape");

      await page.setViewportSize(PHONE);
      await page.goto(`./#/learn/${name}/1`);
      await expectStepsToFit(page, steps, language, () => button(page, next).click());
    }
  });
}

test("a presented plan is in large type, and leads to its evidence and from there to the Playground @extended", async ({
  page,
}) => {
  await page.setViewportSize(PROJECTOR);
  await page.goto("./#/learn/evidence/3");
  await button(page, "Present").click();

  const steps = region(page, "Plan").locator("button[aria-pressed]");
  await expect(steps).toHaveCount(5);
  for (const step of await steps.all()) {
    await expect(step).toBeInViewport({ ratio: 1 });
    const { size, isWhole } = await step
      .locator("span")
      .first()
      .evaluate((title) => ({
        size: parseFloat(getComputedStyle(title).fontSize) * title.currentCSSZoom,
        isWhole: title.scrollWidth <= title.clientWidth,
      }));
    expect({ isLarge: size >= 20, isWhole }).toEqual({ isLarge: true, isWhole: true });
  }
  await expect(turns(page)).not.toContainText("Model 6");

  await steps.filter({ hasText: "Reproduce it" }).click();
  await expect(region(page, "Plan").getByRole("button", { name: "run_tests" })).toBeInViewport({ ratio: 1 });
  await expect(turns(page).getByText("takes a coupon off before tax")).toBeInViewport({ ratio: 1 });
  await expect(turns(page)).toContainText("test/cart.test.ts:10");
  await expect(button(page, "test/cart.test.ts:10")).toBeHidden();
  await expectAccessible(page);

  await turns(page).getByRole("button", { name: "Model 4" }).click();
  await button(page, "Open in the Playground").click();
  await expect(page).toHaveURL(/playground/);
  await expect(turns(page).locator("[aria-current]")).toContainText("Model 4");
});

test("a presented loop is in view from its first line to its last @extended", async ({ page }) => {
  await page.setViewportSize(PROJECTOR);
  await page.goto("./#/learn/agent-loop/3");
  await button(page, "Present").click();

  const lines = region(page, "The loop").locator(".cm-line");
  await expect(lines.first()).toContainText("async function");
  await expect(lines.last()).toHaveText("}");
  for (const line of [lines.first(), lines.last()]) await expect(line).toBeInViewport({ ratio: 0.95 });
});

test("a marked text that the user has scrolled away from is not brought back @extended", async ({ page }) => {
  await page.setViewportSize(PROJECTOR);
  await page.goto("./#/learn/evidence/4");
  await button(page, "Present").click();

  const first = turns(page).getByRole("listitem").first();
  await expect(turns(page).locator("[aria-current]")).toBeInViewport();
  await expect(first).not.toBeInViewport();

  await turns(page).getByRole("list").hover();
  await page.mouse.wheel(0, -2000);
  await expect(first).toBeInViewport({ ratio: 0.9 });

  await page.setViewportSize({ ...PROJECTOR, height: 700 });
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  await expect(first).toBeInViewport({ ratio: 0.9 });
});

test("Next brings the narration back into view on a phone that is held sideways @extended", async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await page.goto("./#/learn/proof/1");
  await turns(page).getByRole("listitem").last().scrollIntoViewIfNeeded();
  await page.getByRole("main").evaluate((main) => main.scrollTo(0, main.scrollHeight));
  await expect(narration(page)).not.toBeInViewport();

  await button(page, "Next").click();
  await expect(narration(page)).toBeInViewport({ ratio: 1 });
});

test("the keys that turn the page do not turn it from an editor @extended", async ({ page }) => {
  await page.goto("./#/learn/build-calling/99");
  await page.getByRole("textbox").click();
  for (const key of ["ControlOrMeta+Home", "ArrowLeft", "PageUp"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/\/99$/);

  await narration(page).click();
  await page.keyboard.press("ArrowLeft");
  await expect(narration(page)).toContainText("Predict");
});
