// Words that every screen shares.

import { useCallback } from "react";
import type { Purpose } from "../../core/purpose";
import type { Scenario } from "../../core/scenario";
import type { Words } from "../../core/words";
import { useMessages, type Translate } from "./catalogue";
import { useLanguage, type Language } from "./language";
import { messages } from "./messages";

export function useTerms(): Translate<typeof messages.en> {
  return useMessages(messages);
}

export function useWords(): (words: Words) => string {
  const language = useLanguage();
  return useCallback((words) => (typeof words === "string" ? words : words[language]), [language]);
}

/** Gives a function that names a model call: a turn by its number, and any other as its request says. */
export function useCallNames(): (call: Purpose & { number: number }) => string {
  const terms = useTerms();
  const words = useWords();

  return ({ purpose, role, title = purpose, number }) => {
    if (role === "turn") return terms("turn", { number });
    return role === "planner" ? terms("plannerCall", { title: words(title) }) : words(title);
  };
}

export function headingOf(scenario: Scenario, language: Language): Pick<Scenario, "title" | "description"> {
  const { title, description } = { ...scenario, ...(language === "zh" && scenario.zh) };
  return { title, description };
}
