// Words that every screen shares.

import type { Scenario } from "../../core/scenario";
import { useMessages, type Translate } from "./catalogue";
import type { Language } from "./language";
import { messages } from "./messages";

export function useTerms(): Translate<typeof messages.en> {
  return useMessages(messages);
}

export function headingOf(scenario: Scenario, language: Language): Pick<Scenario, "title" | "description"> {
  const { title, description } = { ...scenario, ...(language === "zh" && scenario.zh) };
  return { title, description };
}
