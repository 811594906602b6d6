// Text that a loop or a lesson brings for the page, in one language or both.

export type Language = "en" | "zh";

export type Words = string | { en: string; zh: string };

export function inEnglish(words: Words): string {
  return typeof words === "string" ? words : words.en;
}
