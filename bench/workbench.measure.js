// The workbench with 1,000 cases by 4 variants: its longest task while it runs, scrolls, filters and is typed in.

import { expect, test } from "vitest";
import { button, importText, longestTask, newPage, nodesOf, origin, shows } from "./browser.js";

const CASES = 1000;
const MOODS = ["calm", "brisk", "formal", "warm"];

const experiment = {
  scenarios: [
    {
      task: "Ticket {{number}}: {{message}}",
      tools: [],
      rules: MOODS.map((mood) => ({
        when: { system: mood },
        say: `A ${mood} reply to {{number}}. ${"Words. ".repeat(30)}`,
      })),
      expect: { answerContains: "{{mood}}", answerLacks: "Friday" },
    },
  ],
  cases: Array.from({ length: CASES }, (_, number) => ({
    number: String(number),
    message: "Where is my order? It was due on Monday. ".repeat(1 + (number % 3)),
    mood: [...MOODS, "reply"][number % 5],
  })),
  variants: MOODS.map((mood) => ({ name: mood, system: `Be ${mood}.` })),
};

const nextFrames = (page) =>
  page.evaluate(() => new Promise((done) => globalThis.requestAnimationFrame(() => setTimeout(done, 50))));

/** By CSS and by the mouse, since a search by role would itself be the longest task. */
async function press(page, selector) {
  const { x, y } = await page.evaluate(
    (css) => globalThis.document.querySelector(css).getBoundingClientRect().toJSON(),
    selector,
  );
  await page.mouse.click(x + 8, y + 8);
  await nextFrames(page);
}

async function scroll(page) {
  await page.mouse.move(700, 600);
  for (const distance of [...Array(40).fill(400), ...Array(10).fill(9000), -200_000]) {
    await page.mouse.wheel(0, distance);
    await nextFrames(page);
  }
}

async function filter(page) {
  for (const place of [2, 3, 1]) await press(page, `[role=table] [aria-pressed]:nth-child(${place})`);
  await press(page, "[type=search]");
  await page.keyboard.type("warm reply to 12", { delay: 100 });
  await page.keyboard.press("Escape");
  await nextFrames(page);
}

async function type(page) {
  await press(page, "[role=columnheader]:last-child textarea");
  await page.keyboard.type("Keep it short. ", { delay: 100 });
  await nextFrames(page);
}

test("1,000 cases by 4 variants", async () => {
  const page = await newPage();
  await page.goto(origin);
  await importText(page, JSON.stringify(experiment));
  await button(page, "Run 4,000").click();

  const longest = { running: await longestTask(page, () => shows(page, "4,000 of 4,000")) };
  await button(page, "Up to date").waitFor();
  expect(await page.getByText("400 of 1,000").count()).toBe(4);

  for (const act of [scroll, filter, type]) longest[act.name] = await longestTask(page, () => act(page));
  await button(page, "Run 1,000 changed").waitFor();

  console.table({ "longest task, ms": longest });
  console.log(`${await nodesOf(page)} DOM nodes`);
  await page.close();
});
