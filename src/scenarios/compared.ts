// The bundled scenarios that Side by side offers.

import type { Language } from "../core/words";
import { SUITE_NAMES } from "./list";

const IN_BOTH_LANGUAGES = ["weather", "react-recovery", "slug-bug", "steering-hooks"];

/** The suite has no Chinese. */
export const COMPARED: Record<Language, string[]> = {
  en: [...IN_BOTH_LANGUAGES, ...SUITE_NAMES],
  zh: IN_BOTH_LANGUAGES,
};
