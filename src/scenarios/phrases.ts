// Puts a scenario into Chinese by replacing its phrases, so that both languages share one script and one set of tools.

import { escapePattern } from "../core/escape-pattern";
import type { Scenario } from "../core/scenario";
import { mapTexts } from "../core/variables";
import type { Language } from "../core/words";
import { loadBundled } from "./list";

/** What to write in place of each English phrase. */
export type Phrases = Record<string, string>;

const CHINESE = import.meta.glob<Phrases>("./chinese/*.yaml", { eager: true, import: "default" });

export function phrasesOfBundled(name: string): Phrases {
  return CHINESE[`./chinese/${name}.yaml`] ?? {};
}

/** One that has no table of phrases stays in English. */
export async function loadBundledIn(name: string, language: Language): Promise<Scenario | undefined> {
  const scenario = await loadBundled(name);
  return language === "zh" ? rephrased(scenario, phrasesOfBundled(name)) : scenario;
}

/** Changes every text in a value, but no field's name. Where two phrases start at one place, the longer is taken. */
export function rephrased<Value>(value: Value, phrases: Phrases): Value {
  const longestFirst = Object.keys(phrases).sort((a, b) => b.length - a.length);
  if (longestFirst.length === 0) return value;

  const pattern = new RegExp(longestFirst.map(asWholeWords).join("|"), "g");
  return mapTexts(value, (text) => text.replace(pattern, (phrase) => phrases[phrase] ?? phrase));
}

export function hasPhrase(text: string, phrase: string): boolean {
  return new RegExp(asWholeWords(phrase)).test(text);
}

/** So `or` leaves `order` alone, and `answer` leaves `final_answer`. In code, a word also starts after a `\n`. */
function asWholeWords(phrase: string): string {
  const start = /^[a-z]/i.test(phrase) ? String.raw`(?:\b|(?<=\\[nt]))` : "";
  const end = /[a-z]$/i.test(phrase) ? String.raw`\b` : "";

  return start + escapePattern(phrase) + end;
}
