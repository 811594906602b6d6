// The page's language: the user's choice if there is one, otherwise the browser's.

import type { Language } from "../../core/words";
import { remembered } from "../controls/remembered";

export type { Language };

export const locales: Record<Language, string> = { en: "en", zh: "zh-CN" };

export function preferredLanguage(tags: readonly string[]): Language {
  return tags.map((tag) => tag.toLowerCase().split("-")[0]).find(isLanguage) ?? "en";
}

function isLanguage(value: unknown): value is Language {
  return value === "en" || value === "zh";
}

const useChoice = remembered<{ chosen?: Language }>("language", {});

let browsers: Language | undefined;

export function useLanguage(): Language {
  return useChoice(currentLanguage);
}

export function currentLanguage({ chosen } = useChoice.getState()): Language {
  return isLanguage(chosen) ? chosen : (browsers ??= preferredLanguage(navigator.languages));
}

export function setLanguage(chosen: Language): void {
  useChoice.setState({ chosen });
}
