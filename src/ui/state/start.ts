// Starts the scenario in Setup, under its title in the page's language.

import { useLanguage } from "../i18n/language";
import { headingOf } from "../i18n/terms";
import { startRun } from "./commands";
import { useDraft } from "./draft";

export function useStart(): { act: () => void; isPossible: boolean } {
  const { scenario } = useDraft();
  const language = useLanguage();

  return {
    act: () => startRun("resume", (started) => headingOf(started, language).title),
    isPossible: Boolean(scenario?.task.trim()),
  };
}
