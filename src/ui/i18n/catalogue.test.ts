import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { defineMessages, translator } from "./catalogue";
import { formatsFor } from "./formats";
import { preferredLanguage } from "./language";

const messages = defineMessages({
  en: { replies: { one: "{count} reply", other: "{count} replies" }, open: "Open {file} at line {line}" },
  zh: { replies: "{count} 条回复", open: "在第 {line} 行打开 {file}" },
});

test("a count chooses the plural and is grouped", () => {
  const t = translator(messages, "en");

  expect([0, 1, 1200].map((count) => t("replies", { count }))).toEqual(["0 replies", "1 reply", "1,200 replies"]);
  expect(translator(messages, "zh")("replies", { count: 1 })).toBe("1 条回复");
});

test("elements go where the language puts them", () => {
  const sentence = translator(messages, "zh").rich("open", { file: createElement("b", null, "{line}"), line: 3 });
  expect(renderToStaticMarkup(sentence)).toBe("在第 3 行打开 <b>{line}</b>");
});

test("the first language of the browser that the page speaks wins", () => {
  expect(preferredLanguage(["fr", "zh-TW", "en"])).toBe("zh");
  expect(preferredLanguage(["en-GB", "zh"])).toBe("en");
  expect(preferredLanguage(["de"])).toBe("en");
});

test("a duration that rounds up moves to the next unit", () => {
  const written = [0.2, 41.4, 999.6, 1540, 59_990, 125_000].map(formatsFor("en").duration);
  expect(written).toEqual(["<1 ms", "41 ms", "1 s", "1.5 s", "1 min 0 s", "2 min 5 s"]);
});

test("estimated tokens are marked", () => {
  expect(formatsFor("en").tokens(4980, true)).toBe("≈4,980 tokens");
  expect(formatsFor("en").tokens(1)).toBe("1 token");
});
